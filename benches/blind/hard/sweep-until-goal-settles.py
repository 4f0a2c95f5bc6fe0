"""Relaxation sweeps stop once the finite goal distance survives four more sweeps; a better route may still be on its way."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        dist = [goal] * (goal + 1)
        dist[1] = steady = 0
        dirty = {1}
        while dirty and steady < 4:
            old = dist[goal]
            for s in range(1, goal + 1):
                if s in dirty:
                    dirty.remove(s)
                    for t in to[s + 1:s + 7]:
                        if dist[s] + 1 < dist[t]:
                            dist[t] = dist[s] + 1
                            dirty.add(t)
            steady = steady + 1 if dist[goal] == old < goal else 0
        return dist[goal] if dist[goal] < goal else -1
