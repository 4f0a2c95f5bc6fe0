"""Forbids two snakes in a row as pure retreat; the second may be reachable only from the first."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        seen = {(1, False)}
        queue = deque([(1, False, 0)])
        while queue:
            cur, slid, d = queue.popleft()
            for nxt in to[cur + 1:cur + 7]:
                if nxt == end:
                    return d + 1
                state = (nxt, nxt < cur)
                if not (slid and state[1]) and state not in seen:
                    seen.add(state)
                    queue.append((*state, d + 1))
        return -1
