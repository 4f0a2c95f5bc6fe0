"""Uniform-cost search that evicts the deepest, lowest open square above 160 entries; evicted squares stay marked."""
from bisect import insort


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        opened, seen = [(0, -1)], {1}
        while opened:
            rolls, s = opened.pop(0)
            s = -s
            for t in to[s + 1:s + 7]:
                if t == goal:
                    return rolls + 1
                if t not in seen:
                    seen.add(t)
                    insort(opened, (rolls + 1, -t))
            del opened[160:]
        return -1
