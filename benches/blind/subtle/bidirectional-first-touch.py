"""Bidirectional BFS alternating one node at a time; the first meeting need not lie on a shortest path."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        fwd = [to[s + 1:s + 7] for s in range(end + 1)]
        back = [[] for _ in fwd]
        for s in range(1, end):
            for t in fwd[s]:
                back[t].append(s)
        sides = [(deque([1]), {1: 0}, fwd), (deque([end]), {end: 0}, back)]
        while sides[0][0]:
            queue, dist, edges = sides[0]
            other = sides[1][1]
            cur = queue.popleft()
            for nxt in edges[cur]:
                if nxt in other:
                    return dist[cur] + 1 + other[nxt]
                if nxt not in dist:
                    dist[nxt] = dist[cur] + 1
                    queue.append(nxt)
            sides.reverse()
        return -1
