"""Answers -1 when the last six squares all jump and nothing jumps to the end or among them; the sixth one back is left out as a landing place."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        if end > 7 and all(to[s] != s for s in range(end - 6, end)):
            if max(cell) <= end - 6:
                return -1
        dist = {1: 0}
        queue = deque([1])
        while queue:
            cur = queue.popleft()
            if cur == end:
                return dist[cur]
            for nxt in to[cur + 1:cur + 7]:
                if nxt not in dist:
                    dist[nxt] = dist[cur] + 1
                    queue.append(nxt)
        return -1
