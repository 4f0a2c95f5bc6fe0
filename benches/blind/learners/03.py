class Solution:
    def snakesAndLadders(self, board: List[List[int]]) -> int:
        n = len(board)
        cells = [0]
        for i, row in enumerate(reversed(board)):
            cells += row if i % 2 == 0 else row[::-1]

        target = n * n
        queue = collections.deque([1])
        seen = set([1])
        steps = 0
        while queue:
            for _ in range(len(queue)):
                cur = queue.popleft()
                if cur == target:
                    return steps
                for dice in range(1, 7):
                    nxt = cur + dice
                    if nxt > target or nxt in seen:
                        continue
                    if cells[nxt] != -1:
                        nxt = cells[nxt]
                    seen.add(nxt)
                    queue.append(nxt)
            steps += 1
        return -1
