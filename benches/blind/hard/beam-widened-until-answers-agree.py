"""Doubles the beam until three widths give the same finite answer; all three can miss the same shortcut."""


class Solution:
    def snakesAndLadders(self, board):
        n = len(board)
        goal = n * n
        cells = [-1]
        for i, row in enumerate(reversed(board)):
            cells.extend(row[::-1] if i % 2 else row)
        to = [s if v == -1 else v for s, v in enumerate(cells)]

        def search(width):
            frontier, seen, rolls = [1], {1}, 0
            while frontier:
                rolls += 1
                fresh = {t for s in frontier for t in to[s + 1:s + 7]} - seen
                if goal in fresh:
                    return rolls
                frontier = sorted(fresh)[-width:]
                seen.update(frontier)
            return -1

        answers, width = [], 24
        while width < 2 * goal or not answers:
            answers.append(search(width))
            if answers[-1] != -1 and answers[-3:] == [answers[-1]] * 3:
                break
            width *= 2
        return answers[-1]
