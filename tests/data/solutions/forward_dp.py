class Solution:
    def snakesAndLadders(self, board):
        cells = [v for h, row in enumerate(board[::-1]) for v in row[:: -1 if h % 2 else 1]]
        last = len(cells) - 1
        best = [0] + [inf] * last
        for here in range(last):
            for landing in range(here + 1, min(here + 7, last + 1)):
                end = cells[landing] - 1 if cells[landing] != -1 else landing
                best[end] = min(best[end], best[here] + 1)
        return -1 if best[last] == inf else best[last]
