class Solution:
    def snakesAndLadders(self, board):
        cells = [v for h, row in enumerate(board[::-1]) for v in row[:: -1 if h % 2 else 1]]
        last = len(cells) - 1
        memo = {last: 0}

        def go(here):
            if here not in memo:
                memo[here] = inf
                landings = range(here + 1, min(here + 7, last + 1))
                memo[here] = 1 + min(go(cells[x] - 1 if cells[x] > 0 else x) for x in landings)
            return memo[here]

        return -1 if go(0) == inf else go(0)
