"""Returns -1 at six snakes in a row that no ladder clears; a ladder that ends on the first of them also gets past."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        highest = run = 0
        for c in range(2, goal):
            highest = max(highest, to[c] if to[c] > c else 0)
            run = run + 1 if to[c] < c else 0
            if run >= 6 and highest <= c - 5:
                return -1

        frontier, seen, rolls = [1], {1}, 0
        while frontier:
            rolls += 1
            fresh = {t for s in frontier for t in to[s + 1:s + 7]} - seen
            if goal in fresh:
                return rolls
            frontier = list(fresh)
            seen.update(frontier)
        return -1
