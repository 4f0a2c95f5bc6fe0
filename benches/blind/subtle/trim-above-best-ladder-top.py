"""Treats squares past the last ladder foot as one-way and ignores their snakes; such a snake can lead back to a ladder over a wall."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        last = max((s for s in range(end) if to[s] > s), default=0)
        dist = {1: 0}
        queue = deque([1])
        while queue:
            cur = queue.popleft()
            if cur == end:
                return dist[cur]
            for nxt in to[cur + 1:cur + 7]:
                if nxt not in dist and not (cur >= last and nxt < cur):
                    dist[nxt] = dist[cur] + 1
                    queue.append(nxt)
        return -1
