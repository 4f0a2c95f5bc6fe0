"""Searches from both ends in slices of 16 squares and stops after the first slice that meets; a level may be unfinished."""
from collections import deque


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        before = [[] for _ in to]
        for s in range(1, goal):
            for t in set(to[s + 1:s + 7]):
                before[t].append(s)

        dist = [{1: 0}, {goal: 0}]
        queues = [deque([1]), deque([goal])]
        side = 0
        while queues[0] and queues[1]:
            mine, other, queue = dist[side], dist[1 - side], queues[side]
            met = []
            for _ in range(min(16, len(queue))):
                s = queue.popleft()
                for t in before[s] if side else to[s + 1:s + 7]:
                    if t not in mine:
                        mine[t] = mine[s] + 1
                        queue.append(t)
                        if t in other:
                            met.append(mine[t] + other[t])
            if met:
                return min(met)
            side = 1 - side
        return -1
