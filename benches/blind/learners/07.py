class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        flat = []
        rev = False
        for row in board[::-1]:
            flat.extend(row[::-1] if rev else row)
            rev = not rev

        memo = {}
        path = set()

        def dfs(pos):
            if pos == n * n:
                return 0
            if pos in memo:
                return memo[pos]
            if pos in path:
                return float('inf')
            path.add(pos)
            best = float('inf')
            for i in range(1, 7):
                if pos + i > n * n:
                    break
                to = flat[pos + i - 1]
                if to == -1:
                    to = pos + i
                best = min(best, 1 + dfs(to))
            path.remove(pos)
            memo[pos] = best
            return best

        ans = dfs(1)
        return ans if ans != float('inf') else -1
