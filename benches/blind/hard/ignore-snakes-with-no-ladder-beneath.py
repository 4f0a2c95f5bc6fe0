"""Ignores a snake with no ladder between its tail and a roll past its head; it may lead to another useful snake."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        for c in range(goal - 1, 1, -1):
            t = to[c]
            if t < c and all(to[x] <= x for x in range(t + 1, c + 7) if x <= goal):
                to[c] = 1

        frontier, seen, rolls = [1], {1}, 0
        while frontier:
            rolls += 1
            fresh = {t for s in frontier for t in to[s + 1:s + 7]} - seen
            if goal in fresh:
                return rolls
            frontier = list(fresh)
            seen.update(frontier)
        return -1
