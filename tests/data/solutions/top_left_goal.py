class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)

        def place(square):
            height, steps = divmod(square - 1, n)
            return n - 1 - height, n - 1 - steps if height % 2 else steps

        rolls = {1: 0}
        queue = deque([1])
        while queue:
            square = queue.popleft()
            if place(square) == (0, 0):
                return rolls[square]
            for landing in range(square + 1, min(square + 6, n * n) + 1):
                row, column = place(landing)
                end = board[row][column] if board[row][column] > 0 else landing
                if end not in rolls:
                    rolls[end] = rolls[square] + 1
                    queue.append(end)
        return -1
