"""A* bounded by the walk to the next ladder or the end; the bound overestimates when a snake leads to a better ladder."""
import heapq


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        h = [0] * (end + 1)
        goal = end
        for s in range(end - 1, 0, -1):
            h[s] = (goal - s + 5) // 6
            if to[s] > s:
                goal = s
        best = {1: 0}
        heap = [(h[1], 0, 1)]
        while heap:
            _, g, cur = heapq.heappop(heap)
            if cur == end:
                return g
            for nxt in to[cur + 1:cur + 7]:
                if g + 1 < best.get(nxt, end):
                    best[nxt] = g + 1
                    heapq.heappush(heap, (g + 1 + h[nxt], g + 1, nxt))
        return -1
