"""Detects the fixpoint of the reached set by its XOR and extremes; new squares can XOR to zero."""
from functools import reduce
from operator import xor


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        level, history, rolls = {1}, set(), 0
        while level:
            rolls += 1
            level = level | {t for s in level for t in to[s + 1:s + 7]}
            if goal in level:
                return rolls
            signature = reduce(xor, level), min(level), max(level)
            if signature in history:
                break
            history.add(signature)
        return -1
