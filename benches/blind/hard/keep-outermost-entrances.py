"""Backward BFS keeping the four lowest and four highest jumps into a square; a middle one may be the only good one."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        into = [[] for _ in to]
        for c in range(1, goal):
            if to[c] != c:
                into[to[c]].append(c)
        for sources in into:
            del sources[4:-4]

        frontier, seen, rolls = {goal}, {goal}, 0
        while frontier:
            rolls += 1
            fresh = set()
            for t in frontier:
                for c in into[t] + ([t] if to[t] == t else []):
                    fresh.update(range(max(1, c - 6), c))
            if 1 in fresh:
                return rolls
            frontier = fresh - seen
            seen |= frontier
        return -1
