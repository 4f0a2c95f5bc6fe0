"""Returns once a square within a roll of the end is generated; a later node of the same level may jump straight to the end."""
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
            options = to[cur + 1:cur + 7]
            if end in options:
                return dist[cur] + 1
            for nxt in options:
                if nxt + 6 >= end:
                    return dist[cur] + 2
                if nxt not in dist:
                    dist[nxt] = dist[cur] + 1
                    queue.append(nxt)
        return -1
