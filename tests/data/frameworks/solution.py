class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        cells = [-1]
        for index, row in enumerate(reversed(board)):
            cells += row[::-1] if index % 2 else row
        rolls, queue = {1: 0}, deque([1])
        while queue:
            square = queue.popleft()
            for landing in range(square + 1, min(square + 7, len(cells))):
                end = landing if cells[landing] == -1 else cells[landing]
                if end not in rolls:
                    rolls[end] = rolls[square] + 1
                    queue.append(end)
        return rolls.get(len(cells) - 1, UNREACHABLE)
