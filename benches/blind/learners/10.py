class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        arr = []
        for i in range(n-1, -1, -1):
            for j in range(n):
                arr.append(board[i][j])

        # bfs
        queue = [(1, 0)]
        visited = [False] * (n*n + 1)
        visited[1] = True
        while len(queue) > 0:
            pos, count = queue.pop(0)
            if pos == n*n:
                return count
            for roll in range(1, 7):
                new_pos = pos + roll
                if new_pos <= n*n:
                    if arr[new_pos-1] != -1:
                        new_pos = arr[new_pos-1]
                    if not visited[new_pos]:
                        visited[new_pos] = True
                        queue.append((new_pos, count+1))
        return -1
