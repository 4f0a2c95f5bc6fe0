"""BFS from the end through an inverse jump dictionary; only the lowest jump into each square is remembered."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        source = {}
        for s in range(2, end):
            if cell[s] != -1:
                source.setdefault(cell[s], s)

        def before(t):
            landings = [t] if cell[t] == -1 else []
            if t in source:
                landings.append(source[t])
            return [p for s in landings for p in range(max(1, s - 6), s)]

        dist = {end: 0}
        queue = deque([end])
        while queue:
            cur = queue.popleft()
            for p in before(cur):
                if p not in dist:
                    dist[p] = dist[cur] + 1
                    queue.append(p)
        return dist.get(1, -1)
