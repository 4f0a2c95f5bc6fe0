"""IDA* whose estimate comes from three downward sweeps, capped at 12; routes with more snakes are overestimated."""
from heapq import heappop, heappush


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        reach, stack = {1}, [1]
        while stack:
            s = stack.pop()
            fresh = set(to[s + 1:s + 7]) - reach
            reach |= fresh
            stack.extend(fresh)
        if goal not in reach:
            return -1
        h = [12] * goal + [0]
        for _ in range(3):
            for s in range(goal - 1, 0, -1):
                h[s] = min(h[s], 1 + min(h[t] for t in to[s + 1:s + 7]))
        bound = 1
        while True:
            depth, stack, over = {1: 0}, [(0, 1)], 2 * goal
            while stack:
                rolls, s = heappop(stack)
                if s == goal:
                    return rolls
                if rolls > depth[s]:
                    continue
                for t in to[s + 1:s + 7]:
                    if rolls + 1 < depth.get(t, goal):
                        if rolls + 1 + h[t] > bound:
                            over = min(over, rolls + 1 + h[t])
                        else:
                            depth[t] = rolls + 1
                            heappush(stack, (rolls + 1, t))
            bound = over
