class Solution:
    def snakesAndLadders(self, board):
        cells = [v for h, row in enumerate(board[::-1]) for v in row[:: -1 if h % 2 else 1]]
        last = len(cells) - 1
        rolls, queue = {0: 0}, [0]
        for here in queue:
            if cells[here] != -1:
                edges = [(cells[here] - 1, 0)]
            else:
                edges = [(landing, 1) for landing in range(here + 1, min(here + 7, last + 1))]
            for end, cost in edges:
                if end not in rolls:
                    rolls[end] = rolls[here] + cost
                    queue.append(end)
        return rolls.get(last, -1)
