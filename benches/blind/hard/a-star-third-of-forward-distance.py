"""A* guided by a third of the ladders-only distance; a snake to a big ladder makes it overestimate."""
from heapq import heappop, heappush


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        ahead = [0] * (goal + 1)
        for s in range(goal - 1, 0, -1):
            ahead[s] = 1 + min(ahead[max(c, to[c])] for c in range(s + 1, min(s + 6, goal) + 1))

        def estimate(s):
            return min(ahead[s] // 3, 4)

        dist, heap = {1: 0}, [(0, 0, 1)]
        while heap:
            _, rolls, s = heappop(heap)
            if s == goal:
                return rolls
            if rolls > dist[s]:
                continue
            for t in to[s + 1:s + 7]:
                if rolls + 1 < dist.get(t, goal):
                    dist[t] = rolls + 1
                    heappush(heap, (rolls + 1 + estimate(t), rolls + 1, t))
        return -1
