class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        goal = n ** 2

        def cell(s):
            quot, rem = divmod(s - 1, n)
            return board[~quot][~rem if quot % 2 else rem]

        level = {1}
        seen = {1}
        turns = 0
        while level:
            turns += 1
            new_level = set()
            for s in level:
                for t in range(s + 1, min(s + 6, goal) + 1):
                    if t == goal:
                        return turns
                    if cell(t) != -1:
                        t = cell(t)
                    if t not in seen:
                        seen.add(t)
                        new_level.add(t)
            level = new_level
        return -1
