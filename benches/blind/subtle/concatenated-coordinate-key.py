"""Visited set keyed by row and column joined as text; two-digit coordinates collide."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        def key(s):
            r, c = divmod(s - 1, n)
            return f"{n - 1 - r}{n - 1 - c if r % 2 else c}"

        seen = {key(1)}
        queue = deque([(1, 0)])
        while queue:
            cur, d = queue.popleft()
            for nxt in to[cur + 1:cur + 7]:
                if nxt == end:
                    return d + 1
                k = key(nxt)
                if k not in seen:
                    seen.add(k)
                    queue.append((nxt, d + 1))
        return -1
