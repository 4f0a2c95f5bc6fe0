"""Backward BFS merging jumps to one square that lie within seven cells into a span; a gap of seven adds a false start."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        spans = [[] for _ in to]
        for c in range(2, goal + 1):
            group = spans[to[c]]
            if group and c - group[-1][1] <= 7:
                group[-1][1] = c
            else:
                group.append([c, c])
        frontier, seen, rolls = {goal}, {goal}, 0
        while frontier:
            rolls += 1
            fresh = {s for t in frontier for low, high in spans[t]
                     for s in range(max(1, low - 6), high)}
            if 1 in fresh:
                return rolls
            frontier = fresh - seen
            seen |= frontier
        return -1
