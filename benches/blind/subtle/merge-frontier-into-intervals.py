"""Scans the frontier as merged roll intervals, joining those that nearly touch; an off-by-one bridges a square that no roll reaches."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        seen = {1}
        level = [1]
        moves = 0
        while level:
            moves += 1
            spans = []
            for s in level:
                if spans and s <= spans[-1][1]:
                    spans[-1][1] = s + 7
                else:
                    spans.append([s + 1, s + 7])
            fresh = {t for lo, hi in spans for t in to[lo:hi]} - seen
            if end in fresh:
                return moves
            seen |= fresh
            level = sorted(fresh)
        return -1
