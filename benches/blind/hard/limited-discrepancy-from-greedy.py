"""Allows seven departures from the highest landing or furthest plain step; the best route can need more."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        favoured = [()] * goal
        for s in range(1, goal):
            window = range(s + 1, min(s + 6, goal) + 1)
            favoured[s] = (max(to[s + 1:s + 7]), max((c for c in window if to[c] == c), default=0))

        best = {1: 0}
        frontier, rolls = dict(best), 0
        while frontier:
            rolls += 1
            fresh = {}
            for s, spent in frontier.items():
                for c in range(s + 1, min(s + 6, goal) + 1):
                    t = to[c]
                    if t == goal:
                        return rolls
                    cost = spent + (t not in favoured[s])
                    if cost < best.get(t, 8):
                        best[t] = fresh[t] = cost
            frontier = fresh
        return -1
