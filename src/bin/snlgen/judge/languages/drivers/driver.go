// Runs a pasted Go solution. judge/function.rs says what it reads and prints.
package main

// Renamed, since the solution shares this package and may declare any plain name.
import (
	snlgenBufio "bufio"
	snlgenFmt "fmt"
	snlgenOs "os"
	snlgenDebug "runtime/debug"
)

func main() {
	// The default of 1 GB would make endless recursion look like running out of memory.
	snlgenDebug.SetMaxStack(32 << 20)
	token, boards := "", snlgenBufio.NewReader(snlgenOs.Stdin)
	snlgenFmt.Fscan(boards, &token)
	snlgenFmt.Println(token)
	for {
		var size int
		if _, err := snlgenFmt.Fscan(boards, &size); err != nil {
			return
		}
		board := make([][]int, size)
		for row := range board {
			board[row] = make([]int, size)
			for column := range board[row] {
				snlgenFmt.Fscan(boards, &board[row][column])
			}
		}
		snlgenFmt.Println(token, FUNCTION(board))
	}
}
