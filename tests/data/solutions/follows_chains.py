class Solution:
    def snakesAndLadders(self, board):
        cells = [v for h, row in enumerate(board[::-1]) for v in row[:: -1 if h % 2 else 1]]
        last = len(cells) - 1
        rolls, queue = {0: 0}, [0]
        for here in queue:
            for end in range(here + 1, min(here + 7, last + 1)):
                while cells[end] != -1:
                    end = cells[end] - 1
                if end not in rolls:
                    rolls[end] = rolls[here] + 1
                    queue.append(end)
        return rolls.get(last, -1)
