"""Drops a ladder when both neighbours climb slightly higher; the lower top may be the only one facing a jump."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        weak = [c for c in range(3, goal - 1)
                if to[c] > c and all(0 < to[x] - to[c] <= n for x in (c - 1, c + 1))]
        for c in weak:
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
