"""Highest-square-first label correction that requeues a square at most 24 times; later improvements are not passed on."""
from heapq import heappop, heappush


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        dist, queued = [goal] * (goal + 1), [0] * (goal + 1)
        dist[1] = 0
        heap, waiting = [-1], {1}
        while heap:
            s = -heappop(heap)
            waiting.remove(s)
            if dist[s] + 1 >= dist[goal]:
                continue
            for t in to[s + 1:s + 7]:
                if dist[s] + 1 < dist[t]:
                    dist[t] = dist[s] + 1
                    if t not in waiting and queued[t] < 24:
                        queued[t] += 1
                        waiting.add(t)
                        heappush(heap, -t)
        return dist[goal] if dist[goal] < goal else -1
