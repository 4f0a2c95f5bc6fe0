class Solution(object):
    def snakesAndLadders(self, board):
        """
        :type board: List[List[int]]
        :rtype: int
        """
        n = len(board)
        end = n * n
        dist = {1: 0}
        bfs = [1]
        for x in bfs:
            for y in range(x + 1, min(x + 6, end + 1)):
                a, b = divmod(y - 1, n)
                val = board[n - 1 - a][b if a % 2 == 0 else n - 1 - b]
                if val > 0:
                    y = val
                if y not in dist:
                    dist[y] = dist[x] + 1
                    bfs.append(y)
        return dist.get(end, -1)
