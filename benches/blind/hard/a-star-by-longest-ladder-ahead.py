"""A* dividing the gap by the longest stride from two rows back onwards; it forgets longer ladders further behind."""
from heapq import heappop, heappush


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        stride = [6] * (goal + 2)
        for s in range(goal, 0, -1):
            stride[s] = max(stride[s + 1], to[s] - s + 6)

        def estimate(s):
            return (goal - s) // stride[max(1, s - 2 * n)]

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
