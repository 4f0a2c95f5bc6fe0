class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [None] * (n**2 + 1)
        label = 1
        columns = list(range(n))
        for row in range(n - 1, -1, -1):
            for column in columns:
                cells[label] = (row, column)
                label += 1
            columns.reverse()

        vis = set([1])
        q = deque([(1, 0)])
        while q:
            curr, d = q.popleft()
            if curr == n**2:
                return d
            for nxt in range(curr + 1, min(curr + 6, n**2) + 1):
                row, column = cells[nxt]
                destination = board[row][column] if board[row][column] != -1 else nxt
                if destination not in vis:
                    vis.add(nxt)
                    q.append((destination, d + 1))
        return -1
