class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)

        def get_pos(num):
            r = n - 1 - (num - 1) // n
            c = (num - 1) % n
            if r % 2 == 1:
                c = n - 1 - c
            return r, c

        q = deque([(1, 0)])
        visited = {1}
        while q:
            num, moves = q.popleft()
            if num == n * n:
                return moves
            for nxt in range(num + 1, min(num + 6, n * n) + 1):
                r, c = get_pos(nxt)
                dest = nxt if board[r][c] == -1 else board[r][c]
                if dest not in visited:
                    visited.add(dest)
                    q.append((dest, moves + 1))
        return -1
