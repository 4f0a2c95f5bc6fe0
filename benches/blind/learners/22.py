class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)

        def lookup(k):
            r = (k - 1) // n
            c = (k - 1) % n
            if r % 2 == 0:
                return board[-r - 1][c]
            else:
                return board[-r - 1][-c - 1]

        q = deque([1])
        ans = 0
        while q:
            ans += 1
            for _ in range(len(q)):
                cur = q.popleft()
                for k in range(cur + 1, min(cur + 6, n * n) + 1):
                    dest = lookup(k)
                    if dest == -1:
                        dest = k
                    if dest == n * n:
                        return ans
                    q.append(dest)
        return -1
