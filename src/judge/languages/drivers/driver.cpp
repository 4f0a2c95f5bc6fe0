// Runs a pasted C++ solution. Argument: the token that marks our replies (see judge/program.rs).
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif

static long long snlgen_solve(std::vector<std::vector<int>> &);

// main comes before the solution is included, so that the solution's macros cannot change it.
int main(int count, char **arguments) {
    const char *token = arguments[count - 1];
    std::printf("%s ready\n", token);
    std::fflush(stdout);
    for (int size; std::scanf("%d", &size) == 1;) {
        std::vector<std::vector<int>> board(size, std::vector<int>(size));
        for (auto &row : board)
            for (int &cell : row)
                std::scanf("%d", &cell);
        long long answer = snlgen_solve(board);
        // Flushing first keeps the reply in one write, so nothing can land inside it.
        std::fflush(stdout);
        std::printf("%s %lld\n", token, answer);
        std::fflush(stdout);
    }
    return 0;
}

using namespace std;
#define main snlgen_users_main
#include "solution.cpp"
#undef int

static long long snlgen_solve(std::vector<std::vector<int>> &snlgen_board) {
    return FUNCTION(snlgen_board);
}
