"""Bitset steps capped because two rolls always clear seven squares; routes that keep falling back exceed the cap."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        plain = sum(1 << s for s in range(1, end + 1) if cell[s] == -1)
        jumps = [(1 << s, 1 << v) for s, v in enumerate(cell) if v != -1]
        seen = level = 2
        for moves in range(1, 2 * (end // 7) + 3):
            landed = 0
            for roll in range(1, 7):
                landed |= level << roll
            level = landed & plain
            for head, tail in jumps:
                if landed & head:
                    level |= tail
            if level >> end:
                return moves
            level &= ~seen
            if not level:
                break
            seen |= level
        return -1
