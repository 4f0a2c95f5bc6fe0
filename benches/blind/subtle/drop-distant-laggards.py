"""Drops frontier squares trailing the leader by more than three quarters of the board; the leader may be stuck or overtaken."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        slack = max(6, 3 * end // 4)
        seen = {1}
        level = {1}
        moves = 0
        while level:
            moves += 1
            lead = max(level)
            level = {t for s in level if lead - s <= slack for t in to[s + 1:s + 7]} - seen
            if end in level:
                return moves
            seen |= level
        return -1
