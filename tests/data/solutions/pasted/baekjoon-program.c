#include <stdio.h>
int to[101], rolls[101], queue[101] = {1}, head, tail = 1;
int main(void) {
    int ladders, snakes, from, end;
    scanf("%d %d", &ladders, &snakes);
    for (int i = 0; i < ladders + snakes; i++) scanf("%d %d", &from, &end), to[from] = end;
    while (head < tail) {
        from = queue[head++];
        for (int next = from + 1; next <= from + 6 && next <= 100; next++) {
            end = to[next] ? to[next] : next;
            if (!rolls[end]) rolls[queue[tail++] = end] = rolls[from] + 1;
        }
    }
    printf("%d\n", rolls[100]);
}
