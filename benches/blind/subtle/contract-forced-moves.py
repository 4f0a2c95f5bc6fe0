"""Contracts squares with a single outcome into weighted edges but keeps a FIFO search; first discovery is then not the cheapest."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        step = [set(to[s + 1:s + 7]) - {s} for s in range(end + 1)]
        dist = {1: 0}
        queue = deque([1])
        while queue:
            cur = queue.popleft()
            for nxt in sorted(step[cur]):
                d = dist[cur] + 1
                while len(step[nxt]) == 1 and nxt not in dist and nxt + 6 < end:
                    dist[nxt] = d
                    (nxt,) = step[nxt]
                    d += 1
                if nxt not in dist:
                    dist[nxt] = d
                    queue.append(nxt)
        return dist.get(end, -1)
