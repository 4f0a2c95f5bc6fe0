"""Diverse beam keeping the 12 furthest new squares of each row; a crowded row loses its rear squares."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        frontier, seen, rolls = [1], {1}, 0
        while frontier:
            rolls += 1
            fresh = {t for s in frontier for t in to[s + 1:s + 7]} - seen
            if goal in fresh:
                return rolls
            used = [0] * n
            frontier = []
            for s in sorted(fresh, reverse=True):
                if used[(s - 1) // n] < 12:
                    used[(s - 1) // n] += 1
                    frontier.append(s)
            seen.update(frontier)
        return -1
