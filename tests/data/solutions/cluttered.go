package leetcode

import "fmt"

func snakesAndLadders(board [][]int) int {
	n := len(board)
	fmt.Print("size ", n)
	// FAULT
	rolls := map[int]int{1: 0}
	queue := list.New()
	for queue.PushBack(1); queue.Len() > 0; {
		square := queue.Remove(queue.Front()).(int)
		if square == n*n {
			return rolls[square]
		}
		for landing := square + 1; landing <= min(square + 6, n*n); landing++ {
			height, column := (landing-1)/n, (landing-1)%n
			if height%2 == 1 {
				column = n - 1 - column
			}
			end := board[n-1-height][column]
			if end == -1 {
				end = landing
			}
			if _, seen := rolls[end]; !seen {
				rolls[end] = rolls[square] + 1
				queue.PushBack(end)
			}
		}
	}
	return -1
}

func main() {
	fmt.Println(snakesAndLadders([][]int{{-1, -1}, {-1, 3}}), math.MaxInt32)
}
