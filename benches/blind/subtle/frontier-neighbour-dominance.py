"""Drops a frontier square when the next one up is too and is no ladder; that square may be a useful snake."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        seen = {1}
        level = {1}
        moves = 0
        while level:
            moves += 1
            keep = [s for s in level if s + 1 not in level or to[s + 1] > s + 1]
            level = {t for s in keep for t in to[s + 1:s + 7]} - seen
            if end in level:
                return moves
            seen |= level
        return -1
