"""Dijkstra over landings that links each to its next 36 jump cells and the finish; a longer walk between jumps is missed."""
from collections import deque
from heapq import heappop, heappush


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        dist, heap = {1: 0}, [(0, 1)]
        while heap:
            rolls, start = heappop(heap)
            if start == goal:
                return rolls
            if rolls > dist[start]:
                continue
            stops, jumps = deque([(start, rolls)]), 0
            for c in range(start + 1, goal + 1):
                while stops and stops[0][0] < c - 6:
                    stops.popleft()
                if not stops or stops[0][1] + 1 >= dist.get(goal, goal):
                    break
                cost, t = stops[0][1] + 1, to[c]
                if t == c:
                    stops.append((c, cost))
                else:
                    jumps += 1
                if (c == goal or (t != c and jumps <= 36)) and cost < dist.get(t, goal):
                    dist[t] = cost
                    heappush(heap, (cost, t))
        return -1
