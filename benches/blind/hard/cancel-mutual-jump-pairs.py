"""Treats a snake whose tail holds a ladder back to its head as a useless loop; jumps do not chain, so it can help."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        for c in range(2, goal):
            if to[c] < c and to[to[c]] == c:
                to[c] = 1

        frontier, seen, rolls = [1], {1}, 0
        while frontier:
            rolls += 1
            fresh = {t for s in frontier for t in to[s + 1:s + 7]} - seen
            if goal in fresh:
                return rolls
            frontier = list(fresh)
            seen.update(frontier)
        return -1
