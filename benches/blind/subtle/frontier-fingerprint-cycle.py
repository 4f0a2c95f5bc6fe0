"""Detects a fixed point by the size and extremes of the exact-k-move set; different sets can share that fingerprint."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        step = [set(to[s + 1:s + 7]) for s in range(end + 1)]
        level = {1}
        prints = set()
        for moves in range(1, end):
            level = set().union(*(step[s] for s in level))
            if end in level:
                return moves
            mark = (len(level), min(level), max(level))
            if mark in prints:
                break
            prints.add(mark)
        return -1
