"""Of the snakes in reach to unseen squares tries just the one losing least; a deeper one may land by the best ladder."""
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
            window = to[cur + 1:cur + 7]
            result = [t for t in window if t > cur]
            falls = [t for t in window if t < cur and t not in dist]
            if falls:
                result.append(max(falls))
            return result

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
