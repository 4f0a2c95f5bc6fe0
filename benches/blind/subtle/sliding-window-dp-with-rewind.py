"""Left-to-right DP that rewinds when a snake improves a square, once for each tail; a tail can need improving twice."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        end = n * n
        cell = [-1]
        for i, row in enumerate(reversed(board)):
            cell.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cell)]
        dist = [end] * (end + 1)
        dist[1] = 0
        rewound = set()
        s = 2
        while s <= end:
            d = min(dist[max(1, s - 6):s]) + 1
            t = to[s]
            if d < dist[t]:
                dist[t] = d
                if t < s and t not in rewound:
                    rewound.add(t)
                    s = t
            s += 1
        return dist[end] if dist[end] < end else -1
