"""Skips a cell that names itself as a loop; it is really an ordinary square that may be needed."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        dist, queue = {1: 0}, [1]
        for s in queue:
            for c in range(s + 1, min(s + 6, goal) + 1):
                if cells[c] != c and to[c] not in dist:
                    dist[to[c]] = dist[s] + 1
                    queue.append(to[c])
        return dist.get(goal, -1)
