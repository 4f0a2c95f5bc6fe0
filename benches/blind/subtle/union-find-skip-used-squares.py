"""Union-find skips squares already dealt with; a jump destination is removed too, so its own jump is never tried."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        parent = list(range(end + 2))

        def find(s):
            while parent[s] != s:
                parent[s] = parent[parent[s]]
                s = parent[s]
            return s

        queue = deque([(1, 0)])
        while queue:
            cur, d = queue.popleft()
            if parent[cur] == cur:
                parent[cur] = cur + 1
            s = find(cur + 1)
            while s <= min(cur + 6, end):
                if to[s] == end:
                    return d + 1
                queue.append((to[s], d + 1))
                parent[s] = s + 1
                s = find(s)
        return -1
