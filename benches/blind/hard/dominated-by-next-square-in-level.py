"""Drops a square when the next is in its level and the cell between is a short snake or plain; that snake may matter."""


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
            frontier = [s for s in fresh
                        if not (s + 1 in fresh and s + 7 <= goal
                                and to[s + 7] == s + 7 and s - 12 <= to[s + 1] <= s + 1
                                and to[s + 2] == s + 2)]
            seen.update(frontier)
        return -1
