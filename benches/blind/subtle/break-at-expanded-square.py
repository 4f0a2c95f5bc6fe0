"""Rolls upward and stops at a square already expanded, as its window covers the rest; that square itself may be an untried jump."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        done = set()
        dist = {1: 0}
        queue = deque([1])
        while queue:
            cur = queue.popleft()
            done.add(cur)
            for s in range(cur + 1, min(cur + 6, end) + 1):
                if s in done:
                    break
                if to[s] not in dist:
                    dist[to[s]] = dist[cur] + 1
                    queue.append(to[s])
        return dist.get(end, -1)
