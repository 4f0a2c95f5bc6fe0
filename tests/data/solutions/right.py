class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for height, row in enumerate(reversed(board)):
            cells += row[::-1] if height % 2 else row
        seen = {1}
        queue = deque([(1, 0)])
        while queue:
            square, rolls = queue.popleft()
            if square == n * n:
                return rolls
            for landing in range(square + 1, min(square + 6, n * n) + 1):
                end = landing if cells[landing] == -1 else cells[landing]
                if end not in seen:
                    seen.add(end)
                    queue.append((end, rolls + 1))
        return -1
