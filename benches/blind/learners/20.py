class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        size = len(board)
        last = size * size
        values = {}
        k = 1
        for i in range(size):
            row = list(board[size - i - 1])
            if i % 2 != 0:
                row.reverse()
            for val in row:
                values[k] = val
                k += 1

        to_visit = deque([(1, 0)])
        visited = {1}
        while to_visit:
            square, rolls = to_visit.popleft()
            if square == last:
                return rolls
            if values[square] != -1:
                square = values[square]
            for neighbor in range(square + 1, square + 7):
                if neighbor <= last and neighbor not in visited:
                    visited.add(neighbor)
                    to_visit.append((neighbor, rolls + 1))
        return -1
