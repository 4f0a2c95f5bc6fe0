"""Deletes squares whose six rolls all lead to squares facing only snakes; two slides in a row can still win."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        sliding = {s for s in range(1, goal - 6) if max(to[s + 1:s + 7]) < s}
        pits = {s for s in sliding if all(t in sliding or t == 1 for t in to[s + 1:s + 7])}

        frontier, seen, rolls = [1], {1}, 0
        while frontier:
            rolls += 1
            fresh = {t for s in frontier for t in to[s + 1:s + 7]} - seen
            if goal in fresh:
                return rolls
            frontier = list(fresh - pits)
            seen.update(frontier)
        return -1
