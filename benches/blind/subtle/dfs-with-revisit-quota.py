"""Branch-and-bound DFS, highest square first, reopening a square at most six times; the best distance may arrive after the quota."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        dist = [end] * (end + 1)
        opened = [0] * (end + 1)
        stack = [(1, 0)]
        while stack:
            cur, d = stack.pop()
            if d >= dist[cur] or d >= dist[end] or (cur != end and opened[cur] >= 6):
                continue
            dist[cur] = d
            opened[cur] += 1
            for nxt in sorted(to[cur + 1:cur + 7]):
                if d + 1 < dist[nxt]:
                    stack.append((nxt, d + 1))
        return dist[end] if dist[end] < end else -1
