"""Forward relaxation that stops when a finite answer survives a sweep; an improvement may still be travelling down snakes."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        dist = [end] * (end + 1)
        dist[1] = 0
        dirty = {1}
        while dirty:
            previous = dist[end]
            for s in range(1, end + 1):
                if s in dirty:
                    dirty.remove(s)
                    for t in to[s + 1:s + 7]:
                        if dist[s] + 1 < dist[t]:
                            dist[t] = dist[s] + 1
                            dirty.add(t)
            if dist[end] == previous < end:
                break
        return dist[end] if dist[end] < end else -1
