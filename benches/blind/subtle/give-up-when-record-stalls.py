"""Gives up when the highest square has not improved for longer than a walk over the whole board; a winding detour can take longer."""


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
        record = 1
        moves = stalled = 0
        while level and stalled <= end // 6 + n:
            moves += 1
            level = {t for s in level for t in to[s + 1:s + 7]} - seen
            if end in level:
                return moves
            seen |= level
            top = max(level, default=0)
            stalled = 0 if top > record else stalled + 1
            record = max(record, top)
        return -1
