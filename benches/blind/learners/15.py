class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        mp = {}
        num = 1
        flag = True
        for row in reversed(board):
            for v in (row if flag else reversed(row)):
                mp[num] = num if v == -1 else v
                num += 1
            flag = not flag

        curr = 1
        res = 0
        been = set()
        while curr < n * n:
            if curr in been:
                return -1
            been.add(curr)
            farthest = 0
            for i in range(curr + 1, min(curr + 6, n * n) + 1):
                farthest = max(farthest, mp[i])
            curr = farthest
            res += 1
        return res
