package week3;

import java.util.*;

public class Main {
    public static void main(String[] arguments) throws Exception {
        Scanner in = new Scanner(System.in);
        int[] to = new int[101], rolls = new int[101];
        for (int left = in.nextInt() + in.nextInt(); left > 0; left--) to[in.nextInt()] = in.nextInt();
        for (Deque<Integer> open = new ArrayDeque<>(List.of(1)); !open.isEmpty(); open.poll())
            for (int next = open.peek() + 1; next <= Math.min(open.peek() + 6, 100); next++) {
                int end = to[next] > 0 ? to[next] : next;
                if (rolls[end] == 0 && open.add(end)) rolls[end] = rolls[open.peek()] + 1;
            }
        System.out.println(rolls[100]);
    }
}
