"""Uses a ring buffer sized for a frontier of four rows; a bushy search overwrites waiting squares."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        size = 4 * n
        ring = [1] * size
        head, tail = 0, 1
        dist = {1: 0}
        while head < tail:
            cur = ring[head % size]
            head += 1
            for nxt in to[cur + 1:cur + 7]:
                if nxt not in dist:
                    dist[nxt] = dist[cur] + 1
                    if nxt == end:
                        return dist[nxt]
                    ring[tail % size] = nxt
                    tail += 1
        return -1
