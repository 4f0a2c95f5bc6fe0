class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        ladders, snakes = {}, {}
        for r in range(n):
            for c in range(n):
                v = board[n - 1 - r][c]
                if v == -1:
                    continue
                sq = r * n + (c + 1 if r % 2 == 0 else n - c)
                if v >= sq:
                    ladders[sq] = v
                else:
                    snakes[sq] = v

        heap = [(0, 1)]
        done = set()
        while heap:
            cost, sq = heapq.heappop(heap)
            if sq == n * n:
                return cost
            if sq in done:
                continue
            done.add(sq)
            for nxt in range(sq + 1, min(sq + 6, n * n) + 1):
                if nxt in snakes:
                    continue
                heapq.heappush(heap, (cost + 1, ladders.get(nxt, nxt)))
        return -1
