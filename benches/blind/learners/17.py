class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        N = len(board)

        def convert(x):
            row, col = divmod(x - 1, N)
            if row % 2 == 1:
                col = N - col - 1
            return row, col

        q = deque([(1, 0)])
        seen = set()
        while q:
            x, d = q.popleft()
            for i in range(1, 7):
                y = x + i
                r, c = convert(y)
                if board[r][c] != -1:
                    y = board[r][c]
                if y == N * N:
                    return d + 1
                if y not in seen:
                    seen.add(y)
                    q.append((y, d + 1))
        return -1
