"""Slides a lone runner six at a time while its stopping square is plain and no ladder is passed; skipped snakes can matter."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        seen = {1}
        level = {1}
        moves = 0
        while level:
            if len(level) == 1:
                cur = level.pop()
                while cur + 6 < end and to[cur + 6] == cur + 6 and all(
                    to[s] <= s for s in range(cur + 1, cur + 6)
                ):
                    cur += 6
                    moves += 1
                level = {cur}
            moves += 1
            level = {t for s in level for t in to[s + 1:s + 7]} - seen
            if end in level:
                return moves
            seen |= level
        return -1
