"""Uses each cell once and queues landings in a ring of half the board; many jumps to one square overflow the ring."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        queue = deque([(1, 0)], maxlen=goal // 2 + 12)
        used, done = set(), set()
        while queue:
            s, rolls = queue.popleft()
            if s in done:
                continue
            done.add(s)
            for c in range(s + 1, min(s + 6, goal) + 1):
                if c not in used:
                    used.add(c)
                    if to[c] == goal:
                        return rolls + 1
                    if to[c] not in done:
                        queue.append((to[c], rolls + 1))
        return -1
