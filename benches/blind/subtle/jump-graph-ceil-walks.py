"""Dijkstra over jumps with ceil(gap/6) walks that stop at six-jump walls; shorter obstacles can also cost an extra roll."""
import heapq
from bisect import bisect_right


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        stops = [s for s in range(2, end) if to[s] != s] + [end]
        best = {1: 0}
        heap = [(0, 1)]
        while heap:
            d, cur = heapq.heappop(heap)
            if cur == end:
                return d
            if d > best[cur]:
                continue
            run, last = 0, cur
            for s in stops[bisect_right(stops, cur):]:
                cost = d + (s - cur + 5) // 6
                if cost < best.get(to[s], end):
                    best[to[s]] = cost
                    heapq.heappush(heap, (cost, to[s]))
                run = run + 1 if s == last + 1 else 1
                last = s
                if run == 6:
                    break
        return -1
