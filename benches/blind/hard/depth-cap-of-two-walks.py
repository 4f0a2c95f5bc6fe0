"""Bitset reachability run for two full walks of the board plus n rolls; winding routes take longer."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        moves = [sum(1 << t for t in set(to[s + 1:s + 7])) for s in range(goal + 1)]
        front = seen = 2
        for rolls in range(1, 2 * ((goal + 5) // 6) + n + 1):
            fresh = 0
            while front:
                bit = front & -front
                fresh |= moves[bit.bit_length() - 1]
                front ^= bit
            if fresh >> goal:
                return rolls
            front = fresh & ~seen
            seen |= front
        return -1
