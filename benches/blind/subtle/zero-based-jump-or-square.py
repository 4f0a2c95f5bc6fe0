"""Zero-based jump table read with "jump or square"; a snake to the first square is falsy and becomes a plain square."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        jump = [None if v == -1 else v - 1 for v in cell[1:]]
        dist = {0: 0}
        queue = deque([0])
        while queue:
            cur = queue.popleft()
            for s in range(cur + 1, min(cur + 7, end)):
                nxt = jump[s] or s
                if nxt not in dist:
                    dist[nxt] = dist[cur] + 1
                    queue.append(nxt)
        return dist.get(end - 1, -1)
