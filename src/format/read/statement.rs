//! What one statement does with a board, told by its wording in any language. `§` stands for the
//! board, or for a name of it.

use regex_lite::Captures;

use super::calls::Call;
use super::text::TAKEN;
use super::words::{is_in, mentions};

/// How many indices lead to a cell of a matrix, and to a square of a jump list.
pub(super) const MATRIX_DEPTH: usize = 2;
pub(super) const LIST_DEPTH: usize = 1;

/// Words beside a name that is being declared.
const KEYWORDS: &str = "_ const let var val mut auto int i32 final static self this vector for";

/// A name that a statement gives to the board or to a part of it.
pub(super) struct Alias {
    pub(super) name: String,
    /// As in [`MATRIX_DEPTH`].
    pub(super) depth: usize,
    pub(super) is_loop_variable: bool,
}

/// A statement with `§` for each board. Strings that hold none are emptied, unless they are code.
pub(super) fn code(text: &str, strings_are_code: bool) -> String {
    let mut bytes = Vec::from(text.trim());
    bytes.dedup_by(|a, b| *a == TAKEN && *b == TAKEN);
    let code = String::from_utf8_lossy(&bytes).replace(char::from(TAKEN), "§");
    if strings_are_code || !code.contains('"') {
        return code;
    }
    let emptied = |it: &Captures| if it[0].contains('§') { &it[0] } else { "\"\"" }.to_owned();
    regex!(r#""[^"]*""#).replace_all(&code, emptied).into()
}

pub(super) fn names(code: &str) -> impl Iterator<Item = &str> {
    let words = code.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    words.filter(|word| word.starts_with(|it: char| !it.is_numeric()) && !is_in(KEYWORDS, word))
}

/// The code with `§` for a name.
pub(super) fn marked(code: &str, name: &str) -> String {
    let mark = |word: &Captures| if &word[0] == name { "§" } else { &word[0] }.to_owned();
    if name.is_empty() { code.into() } else { regex!(r"\w+").replace_all(code, mark).into() }
}

fn is_control_flow(code: &str) -> bool {
    regex!(r"^\W*(?:if|for|foreach|while|else|return|with)\b").is_match(code)
}

/// The function whose definition starts here.
pub(super) fn function(code: &str) -> Option<String> {
    let header = regex!(r"(\w+)\(.*[:{]$").captures(code).filter(|_| !is_control_flow(code));
    header.map(|header| header[1].to_owned())
}

/// Whether `§` is a parameter here, and so means something else in the function's body.
pub(super) fn is_parameter(code: &str) -> bool {
    let pattern = regex!(
        r"(?x) \b(?:def|fn|fun|func|function)\b [^(]* \( [^)]* §       # def f(board
        | \( [^()]* § [^()]* \) \ * ->                                 # (board) =>
        | ^ \w[^=(]*\ \w+ \( [^()]* [\]>t] [&*\ ]+ § [^()]* \)$        # int f(int[][] board)
        | ^ [^=(]* \( [^()]* § [^()]* \) [\w\ ]* \{                    # f(board) {"
    );
    !is_control_flow(code) && !code.contains("&mut §") && pattern.is_match(code)
}

/// Whether a function's header names a solver, which may do what it likes with its board.
pub(super) fn names_a_solver(code: &str) -> bool {
    names(code).any(|name| Call::of(name) == Call::Read)
}

/// Whether `§` is given a value that has nothing to do with the board.
pub(super) fn is_reused(code: &str) -> bool {
    regex!(r"^(?:[\w\[\]<>]+ )*§ *:?=[^=§][^§]*$").is_match(code)
}

/// The names before the first `§` that are assigned to, declared or appended to.
pub(super) fn targets(code: &str) -> Vec<String> {
    let lead = code.split('§').next().unwrap_or(code);
    if !mentions(lead, "= <- > .") {
        return Vec::new();
    }
    // Comparisons, types, indices and earlier arguments: `a == b`, `: Grid<..>`, `[3]`, `f(x,`.
    let noise = regex!(r"[=!<>]=|: *[^ =]*[\]>][^=]*|<[^-=][^=]*>|\b\[[^\]]*\]|[^=]*\([^=]*,");
    let plain = noise.replace_all(lead, " ").replace("<-", "=");
    let assigned = plain.rsplit_once('=').map_or("", |(left, _)| left);
    let assigned = assigned.split('=').map(|part| part.rsplit(['(', '.']).next().unwrap_or(part));
    // `vector<..> board{`, `cases.append(`
    let other = regex!(r"> *(\w+) *[({]?$|(\w+)\.(?:append|push|push_back|emplace_back|add)\(");
    let other = other.captures(lead).and_then(|found| found.iter().flatten().nth(1));
    assigned.chain(other.map(|name| name.as_str())).flat_map(names).map(str::to_owned).collect()
}

/// The names that a statement gives to the board, or `None` if it may change the board. `is_name`
/// says that `§` is a name, and not the board as it is written.
pub(super) fn aliases(code: &str, depth: usize, is_name: bool) -> Option<Vec<Alias>> {
    let is_bare = !is_name && !code.contains(|it: char| it.is_ascii_alphabetic() || it == ':');
    if is_bare || is_name && regex!(r"[a-z]{2}\.$").is_match(code) {
        // A list of boards, or a sentence.
        return Some(Vec::new());
    } else if writes(code, depth) {
        return None;
    }
    let code = without_reads(code, depth);
    if !code.contains('§') {
        return Some(Vec::new());
    }
    let call = calls(&code, is_name);
    if call == Call::Unknown || is_operand(&code) || call == Call::Copy && computes(&code, depth) {
        return None;
    }
    // `for row in board`, `board.forEach(row =>`. The first of `for i, row` only counts.
    let each =
        regex!(r"\bfor\w*\b(?: *[ij],)?(.*?)(?:\bin\b|\bof\b|:).*§|§.*?(?:[eE]ach|\bas\b)\W+(\w+)");
    let variables = mentions(&code, "for ach as").then(|| each.captures(&code)).flatten();
    let variables = variables.and_then(|found| found.iter().flatten().nth(1));
    let variables = names(variables.map_or("", |variables| variables.as_str()));
    let alias = |name: &str, indices, is_loop_variable| Alias {
        name: name.into(),
        depth: depth.saturating_sub(indices),
        is_loop_variable,
    };
    let mut aliases = Vec::from_iter(variables.map(|name| alias(name, 1, true)));
    if call == Call::Copy && !code.starts_with("for") {
        let indices = regex!(r"§\[[^:]").is_match(&code).into();
        aliases.extend(targets(&code).iter().map(|name| alias(name, indices, false)));
    }
    Some(aliases)
}

/// Whether a part of the board is assigned to, or a method is called on it that may change it.
pub(super) fn writes(code: &str, depth: usize) -> bool {
    let assigns = regex!(
        r"(?xs) § (?: \[(?:[^\[\]]|\[[^\[\]]*\])*\] | \([^()]*\) | \.\w+ )+ (?: :\ \w+ )? \s*
              (?: (?:[-+*/|%^&]+|<<|>>)?=[^=] | <- | \+\+ | -- )         # b[r][c] = 7
        | § \s* (?: [-+*/|]= | <<\s*[\[(] | as\ & )                      # ladders += more
        | (?: \bdel(?:ete)?\ | swap\( | \+\+ | -- | >>\s* | [(,=]\s*& | &\w+\s*=\s* ) [\w.]* §\[
        | ^ (?:[^=(]*,)? [\s\[]* [\w.]* §\[ [^=(:]* , [^=(:]* =[^=]       # b[0], b[1] = ..
        | = \s* \[\s*\[ \s* §\[[^:] .* \bfor\b | ^[\w.\s]* § \s* =[^=] .* §\[[^:]  # a new matrix"
    );
    // Without brackets, a word after a row or a collection is a field, such as `case.name`.
    let is_unknown = |it: Captures| {
        Call::of(&it[1]) == Call::Unknown && (it[0].ends_with(['(', 'T']) || depth == MATRIX_DEPTH)
    };
    let after = &code[code.find('§').unwrap_or(0)..];
    let mut methods = regex!(r"[§)\]](?:\s*\n\s*)?\.([A-Za-z]\w*)\(?").captures_iter(after);
    mentions(code, "= < & ++ -- §[") && assigns.is_match(code)
        || after.contains('.') && methods.any(is_unknown)
}

/// The code without what reads a cell or a length, or gives the name another meaning.
fn without_reads(code: &str, depth: usize) -> String {
    let reads = regex!(
        r"(?x) \b(?:len|sizeof)\([\w.]*§[^()]*\) | §\s*=[^=]
        | \b(?:if|while|and|or)\ [^\ ]+\ (?:not\ )?in\ [\w.]*§
        | § (?<indices> (?: \[(?:[^\[\]:]|\[[^\[\]]*\])+\] | \.(?:get|at)\w*\([^()]*\) )* )
            (?<length> \.(?:len|size|shape)\w* )?"
    );
    let erase = |read: &Captures| {
        let indices = read.name("indices").map(|it| it.as_str().matches(['[', '(', ',']).count());
        let is_read = indices.is_none_or(|count| count >= depth) || read.name("length").is_some();
        let rest = if read[0].contains('=') { "=" } else { " " };
        if is_read { rest } else { &read[0] }.to_owned()
    };
    let may_read = depth == 0 || mentions(code, "len( sizeof( = in §[ §.");
    if may_read { reads.replace_all(code, erase).into() } else { code.into() }
}

/// The most that the calls may do. One function of any name may take the board if its result is only
/// shown, compared or kept as an answer, since it is then the user's solver.
fn calls(code: &str, is_name: bool) -> Call {
    // Not calls: a declaration, a store into a collection, and `Solution()`, which takes no board.
    let others =
        regex!(r"> \w+|\.(?:append|push|push_back|emplace_back|add)\b|(?:^|[^.\w])\w+\(\)");
    let shows = regex!(r"(?i)\b(?:assert|console|log\w*|plt)\.\w+");
    let code = if code.contains('.') { shows.replace_all(code, "print") } else { code.into() };
    let code =
        if mentions(&code, "> . ()") { others.replace_all(&code, " ") } else { (&*code).into() };
    // A literal in round brackets is its constructor's arguments, so `cbind§` is a call too.
    let names = regex!(r"(\w+)!?[(§]").captures_iter(&code);
    let calls = Vec::from_iter(names.map(|name| Call::of(&name[1])));
    let is_shown =
        regex!(r"§[^()]*\)+ *[=!]=|[=!]= *(?:new |::|[\w.()])*§|^assert\b|^print\b|\bcout\b");
    let is_answer =
        regex!(r"^(?:int \w+|(?:\w+ )*(?:ans|answer|res|result|got|actual|moves)) *:?=");
    let is_shown = mentions(&code, "= ! assert print cout") && is_shown.is_match(&code)
        || is_name && is_answer.is_match(&code);
    // No solver takes two squares, as `add_snake(board, 8, 2)` does.
    let takes_squares = regex!(r"\(§, *\d+, *\d");
    let takers = calls.iter().filter(|call| matches!(call, Call::Read | Call::Unknown)).count();
    match calls.iter().copied().max().unwrap_or(Call::Copy) {
        Call::Unknown if takes_squares.is_match(&code) => Call::Unknown,
        _ if takers <= 1 && (is_shown || calls.contains(&Call::Show)) => Call::Show,
        max => max,
    }
}

/// Whether a loop or a spread builds a new list, and computes its items or changes their order.
fn computes(code: &str, depth: usize) -> bool {
    let builds = regex!(r"(?s)[\[({].*\bfor\b.*§|§.*\.map\b|\b(?:map|from|copy)\(.*,");
    let is_spread = depth == LIST_DEPTH && regex!(r"= *[\[{][ .*]+§").is_match(code);
    // `(b, a) for a, b in jumps`
    let pair = regex!(r"(\w+)[:,] *\w+\W* for \W*(\w+),");
    let arithmetic = regex!(r"\b\d|\w\[\w|\bmap\(\w+\)");
    (is_spread || mentions(code, "for map from copy") && builds.is_match(code))
        && (arithmetic.is_match(code) || pair.captures(code).is_some_and(|it| it[1] != it[2]))
}

/// Whether a slice, an operator or a function that is passed by its name makes another board of it.
fn is_operand(code: &str) -> bool {
    // `ladders + snakes`, and C's `(row, row + n)`.
    let harmless = regex!(
        r"(?xi) [+|]\s*(?:ladders|snakes|chutes)\b | \b(?:ladders|snakes|chutes)\s*[+|]
        | ,\s*§(?:\[\w+\])?\s*\+\s*\w+\)"
    );
    let operators = regex!(
        r"(?xs) [§)\]] \[ [^\]]* (?: :: | \w: | :\s*[-\w] | \.\.\w | \w\.\. | :\s*, | ,\s*: ) # b[1:]
        | =.* [§)]' | § .* [|%]>                                       # a transposition, or a pipe
        | =.* (?: §\)*\s*[+*] | §\s*\|\s*[{§] | §\)+\s*[-/%]\s*\d | [\w\])}]\s*\+\s*§ )
        | [(=:.] (?:\w+\ )? \s* (?i: revers | rev\b | transpos | flip )  # map(reversed, .."
    );
    let code = if mentions(code, "+ |") { harmless.replace_all(code, "") } else { code.into() };
    mentions(&code.to_ascii_lowercase(), "§[ )[ ][ = |> %> rev transpos flip")
        && operators.is_match(&code)
}
