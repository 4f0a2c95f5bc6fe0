class Solution {
public:
    pair<int, int> getCoord(int num, int n) {
        int rt = (num - 1) / n;
        int row = n - 1 - rt;
        int col = (num - 1) % n;
        if (rt % 2 == 1) col = n - 1 - col;
        return {row, col};
    }

    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<bool> vis(n * n + 1, false);
        queue<pair<int, int>> q;
        q.push({1, 0});
        vis[1] = true;

        while (!q.empty()) {
            auto [x, steps] = q.front();
            q.pop();
            if (x == n * n) return steps;

            for (int k = 1; k <= 6; k++) {
                int val = x + k;
                if (val > n * n) break;
                if (vis[val]) continue;
                vis[val] = true;
                auto [r, c] = getCoord(val, n);
                if (board[r][c] == -1) {
                    q.push({val, steps + 1});
                } else {
                    vis[board[r][c]] = true;
                    q.push({board[r][c], steps + 1});
                }
            }
        }
        return -1;
    }
};
