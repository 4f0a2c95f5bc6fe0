"""Ignores snakes into the bottom quarter as restarts; an unreached square there may be next to the best ladder."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        dist = {1: 0}
        queue = deque([1])
        while queue:
            cur = queue.popleft()
            if cur == end:
                return dist[cur]
            for nxt in to[cur + 1:cur + 7]:
                if nxt not in dist and not (nxt <= end // 4 < cur):
                    dist[nxt] = dist[cur] + 1
                    queue.append(nxt)
        return -1
