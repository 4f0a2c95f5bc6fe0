class Solution:
    """Marks landings on the board itself, and keeps only a roll's furthest plain square."""

    def snakesAndLadders(self, board):
        n = len(board)
        queue = [(1, 0)]
        for square, rolls in queue:
            if square == n * n:
                return rolls
            has_plain = False
            for landing in range(min(square + 6, n * n), square, -1):
                height, steps = divmod(landing - 1, n)
                row, column = board[~height], ~steps if height % 2 else steps
                if row[column] > 0:
                    queue.append((row[column], rolls + 1))
                elif row[column] == -1 and not has_plain:
                    queue.append((landing, rolls + 1))
                    has_plain = True
                row[column] = 0
        return -1
