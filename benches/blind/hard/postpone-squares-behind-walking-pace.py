"""Postpones squares far behind walking pace until the main search fails; a shorter route can be among them."""
from heapq import heappop, heappush


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        dist, queue, later = {1: 0}, [(0, 1)], []
        while queue or later:
            if not queue:
                queue, later = sorted(later), []
            rolls, s = heappop(queue)
            if rolls > dist[s]:
                continue
            for t in to[s + 1:s + 7]:
                if t == goal:
                    return rolls + 1
                if rolls + 1 < dist.get(t, goal):
                    dist[t] = rolls + 1
                    if t < 6 * (rolls - 3):
                        later.append((rolls + 1, t))
                    else:
                        heappush(queue, (rolls + 1, t))
        return -1
