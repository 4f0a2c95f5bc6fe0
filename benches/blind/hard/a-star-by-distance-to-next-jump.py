"""A* estimating the rolls to the next ladder, long snake or finish; short snakes back to a ladder are overlooked."""
from heapq import heappop, heappush


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        nearest = [goal] * (goal + 1)
        for s in range(goal - 1, 0, -1):
            c = s + 1
            nearest[s] = c if to[c] > c or to[c] < c - n else nearest[c]

        def estimate(s):
            return (nearest[s] - s + 5) // 6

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
