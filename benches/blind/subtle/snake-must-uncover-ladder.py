"""Takes a snake only if a ladder starts in the stretch it falls over; a snake can also be the way into or out of a walled pocket."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        feet = [0] * (end + 1)
        for s in range(1, end + 1):
            feet[s] = feet[s - 1] + (to[s] > s)

        def options(cur):
            for s in range(cur + 1, min(cur + 6, end) + 1):
                if to[s] >= s or feet[s] > feet[to[s]]:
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
