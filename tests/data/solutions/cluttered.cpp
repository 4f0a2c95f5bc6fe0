#include <queue>

static auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();

class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        // FAULT
        reverse(board.begin(), board.end());
        vector<int> cells{0};
        for (size_t height = 0; height < board.size(); height++) {
            if (height % 2) reverse(board[height].begin(), board[height].end());
            cells.insert(cells.end(), board[height].begin(), board[height].end());
        }
        int last = cells.size() - 1;
        cout << last << endl;
        printf("%d", last);
        vector<int> rolls(last + 1, -1);
        queue<int> open;
        for (open.push(1), rolls[1] = 0; !open.empty(); open.pop()) {
            int square = open.front();
            for (int landing = square + 1; landing <= min(square + 6, last); landing++) {
                int end = cells[landing] < 0 ? landing : cells[landing];
                if (rolls[end] < 0) rolls[end] = rolls[square] + 1, open.push(end);
            }
        }
        return rolls[last];
    }
};

int main() {
    vector<vector<int>> board{{-1, -1}, {-1, 3}};
    cout << Solution().snakesAndLadders(board);
}
