package main

import "fmt"

func main() {
	var ladders, snakes, from int
	var to, rolls [107]int
	fmt.Scan(&ladders, &snakes)
	for left := ladders + snakes; left > 0; left-- {
		fmt.Scan(&from)
		fmt.Scan(&to[from])
	}
	for open := []int{1}; len(open) > 0; open = open[1:] {
		for next := open[0] + 1; next <= min(open[0]+6, 100); next++ {
			end := next
			if to[next] > 0 {
				end = to[next]
			}
			if rolls[end] == 0 {
				rolls[end], open = rolls[open[0]]+1, append(open, end)
			}
		}
	}
	fmt.Println(rolls[100])
}
