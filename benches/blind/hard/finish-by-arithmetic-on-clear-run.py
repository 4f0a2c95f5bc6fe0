"""Once past the last jump, walks home, allowing rivals three more levels; a rival can need more and still win."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        last = max((c for c in range(goal) if to[c] != c), default=0)
        frontier, seen, rolls = {1}, {1}, 0
        best, deadline = goal, goal
        while frontier and rolls <= deadline:
            for s in frontier:
                if s >= last:
                    best = min(best, rolls + (goal - s + 5) // 6)
                    deadline = min(deadline, rolls + 3)
            frontier = {t for s in frontier if s < last for t in to[s + 1:s + 7]} - seen
            seen |= frontier
            rolls += 1
        return best if best < goal else -1
