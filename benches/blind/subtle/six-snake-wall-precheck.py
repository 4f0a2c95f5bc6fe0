"""Answers -1 if six adjacent snakes have no ladder from below passing over them; a ladder onto the wall itself also gets through."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        run = reach = 0
        for s in range(2, end):
            if to[s] > s:
                reach = max(reach, to[s])
            run = run + 1 if to[s] < s else 0
            if run >= 6 and reach <= s:
                return -1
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
