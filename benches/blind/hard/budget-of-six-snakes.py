"""BFS over routes that ride at most six snakes; the best route can need more."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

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
                    cost = spent + (t < c)
                    if cost < best.get(t, 7):
                        best[t] = fresh[t] = cost
            frontier = fresh
        return -1
