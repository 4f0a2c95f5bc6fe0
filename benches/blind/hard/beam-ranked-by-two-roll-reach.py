"""Beam of 48 ranked by the best square within two rolls; a route that pays off later is cut."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        one = [max(to[s + 1:s + 7], default=goal) for s in range(goal + 1)]
        two = [max((one[t] for t in to[s + 1:s + 7]), default=goal) + (one[s] == goal)
               for s in range(goal + 1)]

        frontier, seen, rolls = [1], {1}, 0
        while frontier:
            rolls += 1
            fresh = {t for s in frontier for t in to[s + 1:s + 7]} - seen
            if goal in fresh:
                return rolls
            frontier = sorted(fresh, key=lambda s: (two[s], s))[-48:]
            seen.update(frontier)
        return -1
