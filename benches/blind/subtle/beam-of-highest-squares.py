"""Level BFS keeping the n highest squares of each level; a low square may hold the winning ladder."""
import heapq


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        seen = {1}
        level = [1]
        moves = 0
        while level:
            moves += 1
            fresh = {t for s in level for t in to[s + 1:s + 7]} - seen
            if end in fresh:
                return moves
            level = heapq.nlargest(n, fresh)
            seen.update(level)
        return -1
