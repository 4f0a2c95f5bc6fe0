"""Searches from both ends, each keeping the 64 squares nearest the other end; both can drop the best route."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        before = [[] for _ in to]
        for s in range(1, goal):
            for t in set(to[s + 1:s + 7]):
                before[t].append(s)

        dist, fronts, side = [{1: 0}, {goal: 0}], [[1], [goal]], 1
        while fronts[0] and fronts[1]:
            side = 1 - side
            mine, other = dist[side], dist[1 - side]
            rolls = mine[fronts[side][0]] + 1
            fresh = {t for s in fronts[side] for t in (before[s] if side else to[s + 1:s + 7])
                     if t not in mine}
            met = [other[t] for t in fresh if t in other]
            if met:
                return rolls + min(met)
            fronts[side] = sorted(fresh, reverse=not side)[:64]
            mine.update(dict.fromkeys(fronts[side], rolls))
        return -1
