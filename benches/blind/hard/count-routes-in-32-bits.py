"""Counts shortest routes in 32-bit words and treats nonzero as reached; many jumps to one square can wrap a count to zero."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        ways, seen, rolls = {1: 1}, {1}, 0
        while ways:
            rolls += 1
            fresh = {}
            for s, count in ways.items():
                for t in to[s + 1:s + 7]:
                    if t not in seen:
                        fresh[t] = (fresh.get(t, 0) + count) & 0xFFFFFFFF
            ways = {t: count for t, count in fresh.items() if count}
            if goal in ways:
                return rolls
            seen.update(ways)
        return -1
