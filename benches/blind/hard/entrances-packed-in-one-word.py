"""Backward BFS packing the jumps into a square as 9-bit fields of a 64-bit word; an eighth jump pushes one out."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        packed = [0] * (goal + 1)
        for c in range(goal, 0, -1):
            if to[c] != c:
                packed[to[c]] = (packed[to[c]] << 9 | c) & (2 ** 63 - 1)

        def entrances(t):
            return [c for shift in range(0, 63, 9) if (c := packed[t] >> shift & 511)]

        frontier, seen, rolls = {goal}, {goal}, 0
        while frontier:
            rolls += 1
            fresh = set()
            for t in frontier:
                for c in entrances(t) + ([t] if to[t] == t else []):
                    fresh.update(range(max(1, c - 6), c))
            if 1 in fresh:
                return rolls
            frontier = fresh - seen
            seen |= frontier
        return -1
