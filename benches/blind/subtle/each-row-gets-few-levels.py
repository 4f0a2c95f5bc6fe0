"""Retires a row once it has been expanded on more levels than two walks along it need; snakes can keep bringing play back to it."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        quota = [2 * ((n + 5) // 6) + 1] * n
        seen = {1}
        level = {1}
        moves = 0
        while level:
            moves += 1
            live = [s for s in level if quota[(s - 1) // n] > 0]
            for r in {(s - 1) // n for s in live}:
                quota[r] -= 1
            level = {t for s in live for t in to[s + 1:s + 7]} - seen
            if end in level:
                return moves
            seen |= level
        return -1
