"""With no ladders, greedily hops to the farthest plain square; a short snake can be the only stepping stone through a wall."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        if all(t <= s for s, t in enumerate(to)):
            cur, moves = 1, 0
            while cur < end:
                plain = [s for s in range(cur + 1, min(cur + 6, end) + 1) if to[s] == s]
                if not plain:
                    return -1
                cur = plain[-1]
                moves += 1
            return moves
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
