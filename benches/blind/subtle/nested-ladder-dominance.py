"""Ignores a ladder when the next square has one ending up to two rows higher; that square may be out of reach or overshoot a jump."""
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
            for s in range(cur + 1, min(cur + 6, end) + 1):
                if not (s < to[s] < end and to[s] < to[s + 1] <= to[s] + 2 * n and cell[s + 1] != -1):
                    yield to[s]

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
