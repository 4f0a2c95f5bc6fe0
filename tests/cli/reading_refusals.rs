//! What the reader refuses since it cannot be sure of the board, and the like of it that it reads.

use std::fs;

use crate::support::{data, piped};

const MATRIX: &str = "[[-1,-1,-1],[8,-1,2],[-1,6,-1]]";
const LISTS: &str = "ladders = [(4, 56), (12, 50)]\nsnakes = {97: 20, 63: 18}";
const LISTS_AS_JUMPS: &str = r#"{"size":10,"ladders":[[4,56],[12,50]],"snakes":[[63,18],[97,20]]}"#;

/// Reports every text that goes wrong, and not only the first.
#[track_caller]
fn check_all<'a>(texts: impl IntoIterator<Item = &'a str>, fault: impl Fn(&str) -> Option<String>) {
    let faults =
        texts.into_iter().filter_map(|text| Some(format!("{text}\n=> {}\n", fault(text)?)));
    let faults = Vec::from_iter(faults);
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

/// `M` is a matrix, `L` is two lists of jumps, and `¤` two that fit 6 x 6.
fn filled(text: &str) -> String {
    let text = text.replace('¤', "ladders = {2: 15, 14: 35}\nsnakes = {17: 13}");
    text.replace('M', MATRIX).replace("\nL\n", &format!("\n{LISTS}\n"))
}

/// The line that is named has `!!` at its end.
fn unless_refused(text: &str, cause: &str) -> Option<String> {
    let text = filled(text);
    let line = 1 + text.lines().position(|line| line.ends_with("!!")).unwrap();
    let run = piped("solve -f jumps", text.replace("!!", ""));
    let is_named = run.err.contains(&format!("error: <stdin>:{line}:")) && run.err.contains(cause);
    (!(run.code == Some(2) && run.out.is_empty() && is_named)).then(|| run.out + &run.err)
}

fn unless_read(text: &str, format: &str, board: &str) -> Option<String> {
    let run = piped(&format!("solve -f {format}"), filled(text));
    let is_read = run.code == Some(0) && run.out.trim() == board && !run.err.contains("not read");
    (!is_read).then(|| run.out + &run.err)
}

#[test]
fn each_case_is_read_exactly_or_refused_for_its_true_cause() {
    let table = fs::read_to_string(data("reading/expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [file, outcome] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let run = piped("solve -f jumps", fs::read(data(&format!("reading/{file}"))).unwrap());
        if outcome.starts_with('{') {
            assert_eq!(run.ok().trim(), outcome)
        } else {
            run.refuses(outcome)
        }
    }
}

#[test]
fn code_that_may_change_a_board_is_refused_at_its_line() {
    let texts = [
        "b = M\nb[1][1] = 9!!",
        "b = M\nb[n[0]][1] += 1!!",
        "b = M\nb[0][0], b[1][1] = 3, 4!!",
        "b = M\nif hard: b[1, 1] = 9!!",
        "b = M\nb[0] = [-1, 5, -1]!!",
        "b = M\nb.reverse()!!",
        "b = M\nb[1].reverse()!!",
        "b = M\ndel b[0]!!",
        "b = M\nb = b[::-1]!!",
        "rows = M\nboard = rows[::-1]!!",
        "b = M\nb = [row[::-1] for row in b]!!",
        "b = M\nb = [list(column) for column in zip(*b)]!!",
        "b = M\nb = [[b[c][r] for c in range(3)] for r in range(3)]!!",
        "b = M\nb = [[c + 1 if c > 0 else c for c in row] for row in b]!!",
        "b = M\nb = list(map(list, map(reversed, b)))!!",
        "b = M\nfor row in b:\n    row.reverse()!!",
        "b = M\nfor i, row in enumerate(b):\n    row[0] = i!!",
        "b = M\nrow = b[1]\nrow[1] = 9!!",
        "b = M\nother = b\nother[1][1] = 9!!",
        "b = M\nadd_ladder(b, 5, 9)!!",
        "b = M\nrandom.shuffle(b[1])!!",
        "b = M\nprint(solve(flip(b)))!!",
        "b = M\nprint(solve(b[::-1]))!!",
        "def add(r, c, to):\n    b[r][c] = to!!\nb = M\nadd(1, 1, 9)",
        "def make():\n    return M\nb = make()\nb[1][1] = 9!!",
        "b: List[List[int]] = M\nb[1][1] = 9!!",
        "b, rolls = M, 2\nb[1][1] = 9!!",
        "self.board = M\nself.board[1][1] = 9!!",
        "boards = [M]\nfor b in boards:\n    b.reverse()!!",
        "game = {\n  'board': M,\n}\ngame['board'][1][1] = 9!!",
        "game = {'board': np.array(M).T}!!",
        "b = M[::-1]!!",
        "b = list(reversed(M))!!",
        "b = np.array(M).T!!",
        "b = np.array(M, dtype=int).transpose()!!",
        "b = np.array(M) + 1!!",
        "b = np.flipud(!!\n    M\n)",
        "b = np.array(M)\nb = b.T!!",
        "b = np.array(M)\nb[:, 1] = -1!!",
        "np.rot90(M)!!",
        "b = [[-1, -1, -1], [8, -1, 2][::-1], [-1, 6, -1]]!!",
        "b = [[-1, -1, -1], reversed([8, -1, 2]), [-1, 6, -1]]!!",
        "b = np.loadtxt(StringIO(\"-1 3\\n-1 -1\")).T!!",
        "b = [[-1] * 6 for _ in range(6)]\nb[5][1] = 15!!",
        "const b = M!!\n  .reverse();",
        "const b = M;\nconst c = [...b].reverse();!!",
        "const b = M.map(row => row.map(c => c < 0 ? c : c + 1));!!",
        "const b = M;\nb.forEach(row => row.reverse());!!",
        "const b = M;\n[b[0], b[2]] = [b[2], b[0]];!!",
        "int b[3][3] = M;\nb[1][1]++;!!",
        "int b[3][3] = M;\nscanf(\"%d\", &b[1][1]);!!",
        "vector<vector<int>> b{{-1,3},{-1,-1}};\nreverse(b.begin(), b.end());!!",
        "vector<vector<int>> b = M;\nswap(b[1][0], b[1][2]);!!",
        "vector<vector<int>> b = M;\nb.at(1).at(1) = 9;!!",
        "vector<vector<int>> b = M;\nfor (auto& row : b) reverse(row.begin(), row.end());!!",
        "var b = M;\nCollections.reverse(b);!!",
        "var b = M;\nb.get(1).set(1, 9);!!",
        "var b = M;\nArrays.fill(b[1], -1);!!",
        "let mut b = M;\nadd_ladder(&mut b, 5, 9);!!",
        "let b: Vec<_> = M.into_iter().rev().collect();!!",
        "var b [][]int = M\nb[1][1] = 9!!",
        "b := M\nslices.Reverse(b)!!",
        "b <- rbind(c(-1, 3), c(-1, -1))\nb[2, 2] <- 4!!",
        "b <- t(rbind(c(-1, 3), c(-1, -1)))!!",
        "cbind(c(-1, 3), c(-1, -1))!!",
        "b = [-1 3; -1 -1]'!!",
        "b = [-1 3; -1 -1];\nb(2, 2) = 4;!!",
        "b = M\nb.reverse!!",
        "b = reverse M!!",
        "b = M |> List.rev!!",
        "b = M\ndef tweak(b):\n    b[0][1] = 2!!\n    return solve(b)\nprint(tweak(b))",
        "int[][] b = M;\nint fewest = mine(b);\nint mine(int[][] b) {\n  b[0][0] = 0;!!\n}",
        "b = [[-1, 3] [-1, -1]]!!",
        "b = M\nprint(add_snake(b, 8, 2))!!",
        "$b = M;\nforeach ($b as &$row) { $row = turn($row); }!!",
        "b = M!!\n  |> Enum.reverse()",
        "b = M\nb.map!(&:reverse)!!",
        "b = np.array(M)\nresult = np.flipud(b)!!",
        "a = b = M\na[1][1] = 9!!",
        "b = M\nb[1][0] %= 5!!",
        "b = M\nif n == 3: add_ladder(b, 5, 9)!!",
        "b = M\nfor i in b:\n    i.reverse()!!",
        "int b[3][3] = M;\n--b[1][0];!!",
        "int b[3][3] = M;\nint &cell = b[1][1];!!",
        "\nL\nsnakes = {end: start for start, end in snakes.items()}!!",
        "\nL\nladders.append((57, 99))!!",
        "\nL\nladders += more!!",
        "\nL\nsnakes[88] = 31!!",
        "\nL\nsnakes.update(more)!!",
        "\nL\nsnakes.pop(97)!!",
        "\nL\nladders = ladders[1:]!!",
        "\nL\nladders = [(a + 1, b + 1) for a, b in ladders]!!",
        "\nL\nsnakes = {**snakes, 88: 31}!!",
        "ladders = [(4, 56), extra]!!\nsnakes = [(97, 20)]",
        "ladders = [(4, 56)] + extra!!\nsnakes = [(97, 20)]",
    ];
    check_all(texts, |text| unless_refused(text, "may change the board"));
}

#[test]
fn code_that_only_reads_copies_or_solves_a_board_is_passed_over() {
    let solution = "class Solution:\n    def snakesAndLadders(self, board):\n        board.reverse()\n        \
                    board[0][0] = 0\n        return helper(board)\n";
    let (above, below) = (format!("{solution}board = M"), format!("board = M\n{solution}"));
    let texts = [
        &above,
        &below,
        "b = M\nprint(b[1][1], len(b), len(b[0]), end='')",
        "b = M\nn = len(b)\nif b[r][c] != -1: queue.append(walk(b[r][c], n))",
        "b = M\nto = b[r][c]\nto += 1\ndist[b[r][c]] = 3",
        "b = M\nfor row in b:\n    print(' '.join(map(str, row)))\nrow = n - 1 - step(row)",
        "b = M\nprint(Solution().snakesAndLadders(b))",
        "b = M\nassert my_own_function(b) == 2",
        "b = M\nresult = my_own_function(b)",
        "b = M\nself.assertEqual(s.snakesAndLadders(copy.deepcopy(b)), 2)",
        "b = M\nc = [list(row) for row in b]\nd = [row[:] for row in b]",
        "b = np.array(M, dtype=np.int64).tolist()",
        "b = M\nopen('b.txt', 'w')  # b[1][1] = 9\nprint(\"b[1][1] = 9\")",
        "b = json.loads('M')",
        "cases = [('small', M, 2)]\nfor name, board, rolls in cases:\n    assert solve(board) == rolls",
        "@pytest.mark.parametrize('board, rolls', [\n    (M, 2),\n])",
        "cases.append((M, 2))",
        "Input: board = M\nOutput: 2\nn == board.length == board[i].length\nboard[i][j] is either -1 or in \
         the range [1, n2].\nStart on square 1 of the board (i.e. board[n - 1][0]).",
        "const b = M;\nexpect(snakesAndLadders(b.map(row => [...row]))).toBe(2);\nconsole.log(b.length);",
        "test('small', () => {\n  expect(mine(M)).toEqual(2);\n});",
        "let b = M;\nlet v: Vec<Vec<i32>> = b.iter().map(|row| row.to_vec()).collect();\n\
         assert_eq!(Solution::snakes_and_ladders(v.clone()), 2);",
        "let v = M.map(Vec::from).to_vec();",
        "let v = M.into_iter().map(|r| r.iter().map(|&c| c as i32).collect::<Vec<_>>()).collect::<Vec<_>>();",
        "int raw[3][3] = M;\nvector<vector<int>> b;\n\
         for (auto& row : raw) b.push_back(vector<int>(begin(row), end(row)));\n\
         cout << Solution().snakesAndLadders(b) << endl;",
        "class App {\n  public static void main(String[] args) {\n    int[][] board = M;\n    \
         int fewest = new App().mine(board);\n    System.out.println(Arrays.deepToString(board));\n  }\n  \
         int mine(int[][] board) {\n    return walk(board);\n  }\n}",
        "int raw[3][3] = M;\nfor (int i = 0; i < 3; i++) b.push_back(vector<int>(raw[i], raw[i] + 3));",
        "board := M\nif got := snakesAndLadders(board); got != 2 {\n\tt.Errorf(\"%v\", board)\n}",
        "const b = M;\nvar snakesAndLadders = function(b) {\n  b.reverse();\n};",
        "const b = M;\nassert.strictEqual(mine(b), 2);",
        "b = M\nlogging.info(b)\njson.dump(b, out)",
        "def main():\n    board = M\n    print(solve(board))\ndef other():\n    board = [0]\n    board[0] = 1",
        "val b = M.map { it.toIntArray() }.toTypedArray()",
    ];
    check_all(texts, |text| unless_read(text, "leetcode", MATRIX));
    let games = [
        "\nL\njumps = {**dict(ladders), **snakes}",
        "\nL\nwhile pos < 100:\n    pos += random.randint(1, 6)\n    if pos in snakes:\n        pos = snakes[pos]",
        "\nL\npos = snakes.get(pos, pos)\nfor start, end in ladders:\n    draw(start, end + 1)",
        "\nL\nprint(quickestWayUp(ladders, snakes))",
    ];
    check_all(games, |text| unless_read(text, "jumps", LISTS_AS_JUMPS));
}

#[test]
fn what_snlgen_writes_as_unit_tests_reads_back() {
    for format in ["pytest", "junit", "jest", "go"] {
        let tests = piped(&format!("solve -f {format}"), format!("{MATRIX}\n{MATRIX}")).ok();
        assert_eq!(piped("solve -f leetcode", tests).ok(), format!("{MATRIX}\n").repeat(2));
    }
}

#[test]
fn a_line_that_may_head_the_columns_is_understood_or_refused() {
    let texts = [
        "fin,inicio!!\n56,4\n20,97",
        "fin inicio!!\n56 4\n20 97",
        "casilla final casilla inicial!!\n56 4\n20 97",
        "Ziel;Start!!\n56;4\n20;97",
        "終点\t始点!!\n56\t4\n20\t97",
        "| hasta | desde |!!\n|---|---|\n| 56 | 4 |\n| 20 | 97 |",
        "fin,inicio!!\nEasy ones\n56,4\n20,97",
        "Jumps (fin, inicio)!!\n56 4\n20 97",
        "# fin inicio!!\n56 4\n20 97",
        "Each line has the end, then the start.!!\n56 4\n20 97",
        "from,steps!!\n4,52\n12,38",
        "Ladders\nsquare,length!!\n4,52\n12,38",
        "bottom,top!!\n4,56\n20,97",
        "tipo,fin,inicio!!\nescalera,56,4\nserpiente,20,97",
        "4,56\nfin,inicio!!\n20,97",
        "# (fin, inicio)!!\njumps = [(56, 4), (20, 97)]",
        "jumps = [(56, 4), (20, 97)]  # (to, from)!!",
        "jumps = DataFrame([(56, 4), (20, 97)], columns=['to', 'from'])!!",
        "jumps = [(56, 4), (20, 97)]!!\nfor end, start in jumps: pass",
        "square,move!!\n4,52\n12,38",
        "Jumps (end first)!!\n56 4\n20 97",
        "game,from,to!!\nA,4,56\nB,97,20",
        "56 4\n20 97\n(destination, then source)!!",
        "jumps_end_start = [(56, 4), (20, 97)]!!",
    ];
    check_all(texts, |text| unless_refused(text, "may head the jumps"));
    let texts = [
        "Week 3\n4 56\n12 50\n63 18\n97 20",
        "Escaleras\n4 56\n12 50\nSerpientes\n63 18\n97 20",
        "Our own garden party\n4,56\n12,50\n63,18\n97,20",
        "Hello, this is what we drew.\n4 56\n12 50\n63 18\n97 20",
        "fin, inicio\n4 -> 56\n12 -> 50\n63 -> 18\n97 -> 20",
        "Ladders\nbottom,top\n4,56\n12,50\nSnakes\nbottom,top\n18,63\n20,97",
        "# to from\n56 4\n50 12\n18 63\n20 97",
        "4,56  # long, straight\n12,50\n63,18\n97,20",
        "Ladders,,\n4,56,\n12,50,\n,,\nSnakes,,\n63,18,\n97,20,\n,,",
        "# (foot, top)\nL\n",
    ];
    check_all(texts, |text| unless_read(text, "jumps", LISTS_AS_JUMPS));
}

#[test]
fn a_size_is_not_assumed_where_a_number_may_be_one() {
    let texts = [
        "n = 6!!\n¤",
        "GOAL = 36!!\nimport os\n\n\ndef a():\n    pass\n¤",
        "¤\nprint(rolls_needed(6))!!",
        "# Tamaño: 6!!\n¤",
        "Spielfeld 6x6!!\n¤",
        "It is six squares wide.!!\n¤",
        "Tablero de seis por seis!!\n¤",
        "Sechs mal sechs!!\n¤",
        "六×六!!\n¤",
        "A board of 40 squares!!\n¤",
        "width = 12!!\nL\n",
        "Board 1\nsize: 6!!\nBoard 2\n¤",
        "6!!\n2 -> 15\n14 -> 35",
        "Ladders\n2 15\nRows: 6!!\nSnakes\n17 13",
        "6 rows!!\n1 1\n2 15\n17 13",
        r#"{"n": 6, "ladders": [[2, 15]], "snakes": []}!!"#,
        r#"{"side": 6, "games": [{"ladders": [[2, 15]], "snakes": []}]}!!"#,
    ];
    check_all(texts, |text| unless_refused(text, "may be the board's size"));
    for text in texts.map(|text| filled(text).replace("!!", "")) {
        assert_eq!(piped("solve --size 13", &text).json()["size"], 13, "{text}");
    }
    let texts = [
        "players = 4\nDIE = 6\nL\nseen = [0] * 101",
        "Week 12\nBoard 14\n12 ladders and 12 snakes at most\nL\nOutput:\n15",
        "# Exported: 2025-12-16 14:15\nfrom,to\n4E+00,56\n1.2E+01,50\n63,18\n97,20",
        "A 10 x 10 board of 100 squares\nL\n",
        r#"{"id": 17, "ladders": [[4,56],[12,50]], "snakes": [[63,18],[97,20]], "path": [1, 14]}"#,
    ];
    check_all(texts, |text| unless_read(text, "jumps", LISTS_AS_JUMPS));
}

#[test]
fn half_a_board_is_not_read_without_what_may_be_the_rest() {
    let texts = [
        "ladders = [(4, 56)]!!\nslides = [(97, 20)]",
        "\nL\nladders += [(57, 99)]!!",
        "\nL\nmore_ladders = [(57, 99)]!!",
        "ladders = [(4, 56)]\nsnake_heads = [97, 63]!!\nsnake_tails = [20, 18]",
        r#"{"ladders": [[4, 56]], "serpientes": [[97, 20]]}!!"#,
        "Ladders\n4 56\nSnakes\n97 20\nLadders!!\n12 50\nSnakes\n63 18",
        "ladders = [(4, 56)]\nsnakes = [(97, 20), (63,!!",
        "Ladders\n4 56\nSnakes\nhead: 97!!\ntail: 20",
        "4 -> 56\n97 -> 20\nTablero 2!!\n12 -> 50",
    ];
    check_all(texts, |text| unless_refused(text, ""));
}

#[test]
fn a_board_that_is_said_to_be_the_other_way_round_is_refused() {
    let texts = ["b = M  # bottom row first!!", "The first row is the bottom one.!!\n-1 3\n-1 -1"];
    check_all(texts, |text| unless_refused(text, "upside down"));
    let texts = ["Jumps, landing square first.!!\n56 4\n20 97"];
    check_all(texts, |text| unless_refused(text, "have their end first"));
    let texts = ["Ladders:\n4 +10!!\n20 +30", "4,56\n12,+38!!"];
    check_all(texts, |text| unless_refused(text, "this is no jump"));
}
