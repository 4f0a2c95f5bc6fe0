"""Distance-to-end DP swept twice so that snakes settle; routes with several snakes need more sweeps."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        inf = float("inf")
        need = [inf] * (end + 1)
        need[end] = 0
        for _ in range(2):
            for s in range(end - 1, 0, -1):
                need[s] = 1 + min(need[t] for t in to[s + 1:s + 7])
        return -1 if need[1] == inf else need[1]
