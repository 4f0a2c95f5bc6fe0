from collections import deque

class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        jumps = {}
        label = 1
        for i in range(n - 1, -1, -1):
            cols = range(n) if (n - 1 - i) % 2 == 0 else range(n - 1, -1, -1)
            for j in cols:
                if board[i][j] != -1:
                    jumps[label] = board[i][j]
                label += 1

        def land(sq):
            used = set()
            while sq in jumps and sq not in used:
                used.add(sq)
                sq = jumps[sq]
            return sq

        dist = [-1] * (n * n + 1)
        dist[1] = 0
        dq = deque([1])
        while dq:
            u = dq.popleft()
            for v in range(u + 1, min(u + 6, n * n) + 1):
                w = land(v)
                if dist[w] == -1:
                    dist[w] = dist[u] + 1
                    dq.append(w)
        return dist[n * n]
