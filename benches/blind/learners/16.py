class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        self.n = len(board)
        q = deque()
        q.append((1, 0))
        visited = set()
        visited.add(1)

        while q:
            label, moves = q.pop()
            if label == self.n * self.n:
                return moves
            for step in range(1, 7):
                new_label = label + step
                if new_label > self.n * self.n:
                    break
                row, col = self.label_to_cell(new_label)
                if board[row][col] != -1:
                    new_label = board[row][col]
                if new_label not in visited:
                    visited.add(new_label)
                    q.append((new_label, moves + 1))

        return -1

    def label_to_cell(self, label):
        row = (label - 1) // self.n
        col = (label - 1) % self.n
        if row % 2 == 0:
            return self.n - 1 - row, col
        return self.n - 1 - row, self.n - 1 - col
