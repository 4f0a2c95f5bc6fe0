// Runs a pasted C++ solution. Argument: the token.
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

// It stands before the solution, out of reach of the solution's macros.
template <class Solver> int snlgen_serve(const char *token) {
    std::printf("%s ready\n", token);
    std::fflush(stdout);
    for (int size; std::scanf("%d", &size) == 1;) {
        std::vector<std::vector<int>> board(size, std::vector<int>(size));
        for (auto &row : board)
            for (int &cell : row)
                std::scanf("%d", &cell);
        long long answer = Solver().snakesAndLadders(board);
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
#undef main
#undef int

int main(int, char **arguments) { return snlgen_serve<Solution>(arguments[1]); }
