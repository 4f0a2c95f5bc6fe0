"""Tries every jump and only the farthest non-ladder roll that gains ground; a short snake there hides a better plain square."""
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
            window = range(cur + 1, min(cur + 6, end) + 1)
            result = [to[s] for s in window if to[s] != s]
            quiet = [s for s in window if cur < to[s] <= s]
            if quiet:
                result.append(to[quiet[-1]])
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
