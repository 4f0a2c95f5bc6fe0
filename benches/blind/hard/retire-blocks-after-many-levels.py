"""Retires a block of 12 squares once it was expanded on seven levels; a later visit can be the useful one."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]
        visits = [0] * (goal // 12 + 1)
        frontier, seen, rolls = [1], {1}, 0
        while frontier:
            rolls += 1
            fresh = {t for s in frontier for t in to[s + 1:s + 7]} - seen
            if goal in fresh:
                return rolls
            frontier = [s for s in fresh if visits[s // 12] < 7]
            for block in {s // 12 for s in frontier}:
                visits[block] += 1
            seen.update(frontier)
        return -1
