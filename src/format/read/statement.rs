//! What one statement does with a board, told by its wording in any language. `§` stands for the
//! board, or for a name of it.

use regex_lite::Captures;

use super::calls::Call;
use super::text::TAKEN;
use super::words::is_in;

/// How many indices lead to a cell of a matrix, and to a square of a jump list.
pub(super) const MATRIX: usize = 2;
pub(super) const JUMP_LIST: usize = 1;

/// The methods that put a value into a collection.
const STORES: &str = "append push push_back emplace_back add";

/// A name that a statement gives to the board or to a part of it.
pub(super) struct Alias {
    pub(super) name: String,
    /// As in [`MATRIX`].
    pub(super) depth: usize,
    pub(super) is_loop_variable: bool,
}

/// A statement with `§` for each board, and with the strings that hold none emptied.
pub(super) fn code(text: &str) -> String {
    let mut bytes = Vec::from(text.trim());
    bytes.dedup_by(|a, b| *a == TAKEN && *b == TAKEN);
    let code = String::from_utf8_lossy(&bytes).replace(char::from(TAKEN), "§");
    let emptied = |it: &Captures| if it[0].contains('§') { &it[0] } else { "\"\"" }.to_owned();
    if code.contains('"') { regex!(r#""[^"]*""#).replace_all(&code, emptied).into() } else { code }
}

pub(super) fn names(code: &str) -> impl Iterator<Item = &str> {
    let words = code.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    words.filter(|word| word.starts_with(|first: char| !first.is_numeric()))
}

/// The code with `§` for a name.
pub(super) fn marked(code: &str, name: &str) -> String {
    let mark = |word: &Captures| if &word[0] == name { "§" } else { &word[0] }.to_owned();
    if name.is_empty() { code.into() } else { regex!(r"\w+").replace_all(code, mark).into() }
}

/// The function whose definition starts here.
pub(super) fn function(code: &str) -> Option<String> {
    let name = regex!(r"(\w+)\(.*[:{]$").captures(code)?[1].to_owned();
    (!regex!(r"^\W*(?:if|for|while|else)\b").is_match(code)).then_some(name)
}

/// Whether `§` is a parameter here, and so means something else in the function's body.
pub(super) fn is_parameter(code: &str) -> bool {
    let pattern = regex!(
        r"(?x) \b(?:def|fn|fun|func|function)\b [^(]* \( [^)]* §       # def solve(board
        | \( [^()]* § [^()]* \) \ * ->                                # (board) =>
        | ^ \w[^=(]*\ \w+ \( [^()]* (?:\]|[>t]\ ?[&*]*) \ ?§ [^()]* \)$  # int solve(int[][] board)
        | ^ [^=(]* \( [^()]* § [^()]* \) [\w\ ]* \{                    # solve(board) {"
    );
    !regex!(r"^\W*(?:if|for|while|else|return)\b|&mut §").is_match(code) && pattern.is_match(code)
}

/// The names that are assigned to, declared or appended to.
pub(super) fn targets(code: &str) -> impl Iterator<Item = &str> {
    let patterns = [
        regex!(r"(\w+)(?:\[[^\]]*\])* *(?::[^=]*)?(?:=[^=]|<-)"),
        regex!(r"(\w+) *=[^=]"),
        regex!(r"^(?:var (\w+)|(\w+),[^<]*=)"),
        regex!(r"> *(\w+) *[({]?§|(\w+)\.(?:append|push|push_back|emplace_back|add)\("),
    ];
    let lead = &code[..code.find('§').map_or(0, |at| at + '§'.len_utf8())];
    let names = patterns.into_iter().filter_map(|it| it.captures(lead)?.iter().flatten().nth(1));
    names.map(|name| name.as_str()).filter(|name| !is_in("int i32", name))
}

/// The names that a statement gives to the board, or `None` if it may change the board. `depth` is
/// as in [`MATRIX`], and `is_name` says that `§` is a name and not the board as it is written.
pub(super) fn aliases(code: &str, depth: usize, is_name: bool) -> Option<Vec<Alias>> {
    if !is_name && code.bytes().all(|byte| !byte.is_ascii_alphabetic() && byte != b':') {
        return Some(Vec::new());
    }
    let code = (!writes(code, depth)).then(|| without_reads(code, depth))?;
    if !code.contains('§') {
        return Some(Vec::new());
    }
    // A loop, or a spread such as `{**ladders, 57: 99}`, copies only if it computes nothing.
    let builds = regex!(r"(?s)[\[({].*\bfor\b.*§|§.*\.map\b|\b(?:map|from|copy)\(.*,");
    let is_spread = is_name && depth == JUMP_LIST && regex!(r"=\s*[\[{].*§").is_match(&code);
    let computes = (is_spread || builds.is_match(&code))
        && regex!(r"\b\d|\w\[\w|\bmap\((?:\w+\)|reversed)").is_match(&code);
    let call = calls(&code, is_name);
    (call != Call::Unknown && !(call == Call::Copy && computes) && !is_operand(&code))
        .then_some(())?;

    let each = regex!(r"\bfor\w*\b(.*?)(?:\bin\b|\bof\b|:).*§|§.*?[eE]ach\W+(\w+) *[)|-]");
    let variables = each.captures(&code).and_then(|found| found.iter().flatten().nth(1));
    let variables = names(variables.map_or("", |variables| variables.as_str()));
    let variables = variables.filter(|it| !is_in("_ i j index const let var auto int vector", it));
    let copies = targets(&code).filter(|_| call == Call::Copy && !code.starts_with("for"));
    let alias = |name: &str, indices, is_loop_variable| Alias {
        name: name.into(),
        depth: depth.saturating_sub(indices),
        is_loop_variable,
    };
    let indices = usize::from(regex!(r"§\[[^:]").is_match(&code));
    Some(
        variables
            .map(|it| alias(it, 1, true))
            .chain(copies.map(|it| alias(it, indices, false)))
            .collect(),
    )
}

fn writes(code: &str, depth: usize) -> bool {
    let assigns = regex!(
        r"(?xs) § (?: \[(?:[^\[\]]|\[[^\[\]]*\])*\] | \([^()]*\) | \.\w+ )+ \s*(?:[-+*/|]?=[^=]|<-|\+\+|--)
        | § \s* (?: [-+*/|]= | <<\s*[\[(] )                         # ladders += ..
        | (?: \bdel(?:ete)?\x20 | swap\( | \+\+ | >>\s* | [(,]\s*& ) [\w.]* §\[
        | ^ (?:[^=(]*,)? [\s\[]* [\w.]* §\[ [^=(:]* , [^=(:]* =[^=]  # b[0], b[1] = ..
        | ^ [\w.\s]* § \s* =[^=] .* §\[[^:]                         # b = [[b[c][r] for .."
    );
    // Without brackets, a word after a row or a collection is a field, such as `case.name`.
    let is_unknown = |it: Captures| {
        Call::of(&it[1]) == Call::Unknown && (it[0].ends_with(['(', 'T']) || depth == MATRIX)
    };
    let after = &code[code.find('§').unwrap_or(0)..];
    let mut methods = regex!(r"[§)\]](?:\n\s*)?\.([A-Za-z]\w*)\(?").captures_iter(after);
    assigns.is_match(code) || methods.any(is_unknown)
}

/// The code without what reads a cell or a length, or gives the name another meaning.
fn without_reads(code: &str, depth: usize) -> String {
    let reads = regex!(
        r"(?x) \b(?:len|sizeof)\([\w.]*§[^()]*\) | §\s*=[^=] | \b(?:if|while|and|or)\ [^\ ]+\ (?:not\ )?in\ [\w.]*§
        | § (?<indices> (?: \[(?:[^\[\]:]|\[[^\[\]]*\])+\] | \.(?:get|at)\w*\([^()]*\) )* )
            (?<length> \.(?:len|size|shape)\w* )?"
    );
    let erase = |it: &Captures| {
        let indices =
            it.name("indices").map_or(depth, |it| it.as_str().matches(['[', '(', ',']).count());
        let is_read = indices >= depth || it.name("length").is_some();
        if !is_read {
            &it[0]
        } else if it[0].contains('=') {
            "="
        } else {
            " "
        }
        .to_owned()
    };
    reads.replace_all(code, erase).into()
}

/// The most that the calls may do. One function of any name may take the board if its result is only
/// shown, compared or kept as an answer, since it is then the user's solver.
fn calls(code: &str, is_name: bool) -> Call {
    // `Solution()` takes no board. A literal in round brackets is its constructor's arguments.
    let names = regex!(r"\.(\w+)\(|(\w+)!?(\(\)|\()|(\w+)§").captures_iter(code);
    let names = names.filter(|it| it.get(3).is_none_or(|brackets| brackets.len() == 1));
    let names = names.filter_map(|it| it.iter().flatten().nth(1)).map(|name| name.as_str());
    let is_declared = |name: &str| code.contains(&format!("> {name}"));
    let names = names.filter(|name| !is_in(STORES, name) && !is_declared(name));
    let calls = Vec::from_iter(names.map(Call::of));
    let is_answer =
        regex!(r"^(?:int \w+|(?:\w+ )*(?:ans|answer|res|result|got|actual|rolls|moves)) *:?=");
    let is_shown = regex!(r"==|!=|^assert\b|^print\b|\bcout\b").is_match(code)
        || is_name && is_answer.is_match(code);
    let takers = calls.iter().filter(|call| matches!(call, Call::Read | Call::Unknown)).count();
    match calls.iter().copied().max().unwrap_or(Call::Copy) {
        _ if takers <= 1 && (is_shown || calls.contains(&Call::Show)) => Call::Show,
        most => most,
    }
}

/// Whether a slice or an operator makes another board of it.
fn is_operand(code: &str) -> bool {
    // `ladders + snakes`, and C's `(row, row + n)`.
    let harmless = regex!(
        r"(?xi) [+|]\s*(?:ladders|snakes|chutes)\b | \b(?:ladders|snakes|chutes)\s*[+|]
        | ,\s*§(?:\[\w+\])?\s*\+\s*\w+\)"
    );
    let operators = regex!(
        r"(?xs) [§)\]] \[ [^\]]* (?: :: | \w: | :\s*[-\w] | \.\.\w | \w\.\. | :\s*, | ,\s*: )
        | =.* (?: [§)]' | [|%]> )                           # a transposition, or a pipe
        | =.* (?: §\)*\s*[+*] | §\s*\|\s*[{§] | §\)+\s*[-/%]\s*\d | [\w\])}]\s*\+\s*§ )
        | =\s* [\w.]* (?:reverse|transpose|rev) \b          # a call without brackets"
    );
    operators.is_match(&harmless.replace_all(code, ""))
}
