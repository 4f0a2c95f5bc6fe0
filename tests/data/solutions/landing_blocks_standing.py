class Solution:
    def snakesAndLadders(self, board):
        cells = [v for h, row in enumerate(board[::-1]) for v in row[:: -1 if h % 2 else 1]]
        last = len(cells) - 1
        seen, level, rolls = {0}, [0], 0
        while level:
            if last in level:
                return rolls
            following = []
            for here in level:
                for landing in range(here + 1, min(here + 7, last + 1)):
                    end = cells[landing] - 1 if cells[landing] != -1 else landing
                    if end not in seen:
                        following.append(end)
                    seen.update((landing, end))
            level, rolls = following, rolls + 1
        return -1
