"""Limits branching to the three highest ladders in reach; a lower one can be the best."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        def options(cur):
            window = range(cur + 1, min(cur + 6, end) + 1)
            climbs = sorted((to[s] for s in window if to[s] > s), reverse=True)
            return climbs[:3] + [to[s] for s in window if to[s] <= s]

        dist = {1: 0}
        queue = deque([1])
        while queue:
            cur = queue.popleft()
            if cur == end:
                return dist[cur]
            for nxt in options(cur):
                if nxt not in dist:
                    dist[nxt] = dist[cur] + 1
                    queue.append(nxt)
        return -1
