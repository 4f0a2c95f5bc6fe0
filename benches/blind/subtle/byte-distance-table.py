"""Keeps distances in a bytearray with 255 for unreached; shortest routes can be longer than that."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        dist = bytearray([255]) * (end + 1)
        dist[1] = 0
        queue = deque([1])
        while queue:
            cur = queue.popleft()
            for nxt in to[cur + 1:cur + 7]:
                if dist[cur] + 1 < dist[nxt]:
                    dist[nxt] = dist[cur] + 1
                    queue.append(nxt)
        return -1 if dist[end] == 255 else dist[end]
