package main

func snakesAndLadders(board [][]int) int {
	size := len(board)
	rolls := map[int]int{1: 0}
	for queue := []int{1}; len(queue) > 0; queue = queue[1:] {
		square := queue[0]
		if square == size*size {
			return rolls[square]
		}
		for landing := square + 1; landing <= square+6 && landing <= size*size; landing++ {
			row, column := (landing-1)/size, (landing-1)%size
			if row%2 == 1 {
				column = size - 1 - column
			}
			end := board[size-1-row][column]
			if end == -1 {
				end = landing
			}
			if _, isSeen := rolls[end]; !isSeen {
				rolls[end] = rolls[square] + 1
				queue = append(queue, end)
			}
		}
	}
	return UNREACHABLE
}
