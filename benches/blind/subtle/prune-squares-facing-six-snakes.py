"""Never stands on a square facing six snakes; one of those snakes may lead somewhere new."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        trap = set()
        run = 0
        for s in range(end, 0, -1):
            if run >= 6:
                trap.add(s)
            run = run + 1 if to[s] < s else 0
        dist = {1: 0}
        queue = deque([1])
        while queue:
            cur = queue.popleft()
            if cur == end:
                return dist[cur]
            for nxt in to[cur + 1:cur + 7]:
                if nxt not in dist and nxt not in trap:
                    dist[nxt] = dist[cur] + 1
                    queue.append(nxt)
        return -1
