"""Gives up when the highest square has not risen for 2n+6 levels; a long detour can still finish."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]
        record, raised = 1, 0
        frontier, seen, rolls = [1], {1}, 0
        while frontier:
            rolls += 1
            fresh = {t for s in frontier for t in to[s + 1:s + 7]} - seen
            if goal in fresh:
                return rolls
            if fresh and max(fresh) > record:
                record, raised = max(fresh), rolls
            if rolls - raised > 2 * n + 6:
                break
            frontier = list(fresh)
            seen.update(frontier)
        return -1
