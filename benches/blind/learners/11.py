class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        total = n * n
        line = [-1]
        for k in range(n):
            row = board[n - 1 - k]
            line += row[::-1] if k & 1 else row

        # dp[i] = min moves to get to square i
        dp = [math.inf] * (total + 1)
        dp[1] = 0
        for i in range(1, total):
            for j in range(i + 1, min(i + 6, total) + 1):
                t = j if line[j] == -1 else line[j]
                dp[t] = min(dp[t], dp[i] + 1)

        return -1 if dp[total] == math.inf else dp[total]
