"""BFS with byte distances and 255 for unreached; a route of 255 rolls or more reads as impossible."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        dist = bytearray([255]) * (goal + 1)
        dist[1] = 0
        queue = [1]
        for s in queue:
            for t in to[s + 1:s + 7]:
                if dist[s] + 1 < dist[t]:
                    dist[t] = dist[s] + 1
                    queue.append(t)
        return -1 if dist[goal] == 255 else dist[goal]
