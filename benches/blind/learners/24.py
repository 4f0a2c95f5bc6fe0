class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        rows, cols = len(board), len(board[0])
        finish = rows * cols

        def coordinates(square):
            r = square // cols
            c = square % cols
            if r % 2 == 1:
                c = cols - 1 - c
            return rows - 1 - r, c

        moves = {1: 0}
        queue = deque([1])
        while queue:
            current = queue.popleft()
            for die in (1, 2, 3, 4, 5, 6):
                square = current + die
                if square >= finish:
                    return moves[current] + 1
                r, c = coordinates(square)
                if board[r][c] != -1:
                    square = board[r][c]
                if square == finish:
                    return moves[current] + 1
                if square not in moves:
                    moves[square] = moves[current] + 1
                    queue.append(square)
        return -1
