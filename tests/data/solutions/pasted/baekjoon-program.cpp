#include <iostream>
#include <queue>
using namespace std;
// From C++17 on, this name clashes with the library's.
int to[101], size[101];
int main() {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int ladders, snakes, from;
    cin >> ladders >> snakes;
    while (cin >> from) cin >> to[from];
    queue<int> open;
    for (open.push(1); !open.empty(); open.pop())
        for (int next = open.front() + 1; next <= min(open.front() + 6, 100); next++) {
            int end = to[next] ? to[next] : next;
            if (!size[end]) size[end] = size[open.front()] + 1, open.push(end);
        }
    cout << size[100];
}
