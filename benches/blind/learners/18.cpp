class Solution {
public:
    int snakesAndLadders(vector<vector<int>>& board) {
        int n = board.size();
        vector<int> v(1, -1);
        for (int i = n - 1, k = 0; i >= 0; i--, k++) {
            vector<int> temp = board[i];
            if (k & 1) reverse(temp.begin(), temp.end());
            for (int x : temp) v.push_back(x);
        }

        unordered_set<int> st;
        queue<int> q;
        q.push(1);
        st.insert(1);
        int ans = 0;
        while (!q.empty()) {
            int sz = q.size();
            ans++;
            for (int i = 0; i < sz; i++) {
                int node = q.front();
                q.pop();
                for (int j = node + 1; j <= min(node + 6, n * n); j++) {
                    int nxt = (v[j] == -1) ? j : v[j];
                    if (nxt == n * n) return ans;
                    if (st.find(nxt) == st.end()) {
                        st.insert(nxt);
                        q.push(nxt);
                    }
                }
            }
        }
        return ans;
    }
};
