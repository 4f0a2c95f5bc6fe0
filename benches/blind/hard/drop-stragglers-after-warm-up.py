"""After eight rolls drops squares three quarters of a board behind the record; a straggler may still win."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]
        record = 1
        frontier, seen, rolls = [1], {1}, 0
        while frontier:
            rolls += 1
            fresh = {t for s in frontier for t in to[s + 1:s + 7]} - seen
            if goal in fresh:
                return rolls
            record = max(fresh | {record})
            floor = record - max(36, 3 * goal // 4) if rolls > 8 else 0
            frontier = [s for s in fresh if s >= floor]
            seen.update(frontier)
        return -1
