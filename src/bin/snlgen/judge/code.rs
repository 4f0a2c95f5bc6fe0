//! Source text that can be searched without finding what stands in its comments and strings.

use std::ops::Range;

use super::memo::regex;

/// How a family of languages writes comments, strings and functions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Syntax {
    Python,
    /// TypeScript too.
    JavaScript,
    /// C++, Java, Go and Rust too.
    C,
}

impl Syntax {
    /// Patterns for the comments, and for the strings.
    fn comments_and_strings(self) -> [&'static [&'static str]; 2] {
        const BLOCK_COMMENT: &str = r"/\*(?s:.*?)\*/";
        const ONE_LINE: [&str; 2] = [r#""(?:\\(?s:.)|[^"\\\n])*""#, r"'(?:\\(?s:.)|[^'\\\n])*'"];
        const TRIPLE: [&str; 2] = [r#""""(?s:\\.|[^\\])*?""""#, r"'''(?s:\\.|[^\\])*?'''"];
        match self {
            Self::Python => [&["#.*"], &[TRIPLE[0], TRIPLE[1], ONE_LINE[0], ONE_LINE[1]]],
            Self::JavaScript => {
                [&["//.*", BLOCK_COMMENT], &[ONE_LINE[0], ONE_LINE[1], r"`(?s:\\.|[^`\\])*`"]]
            }
            Self::C => [
                &["//.*", BLOCK_COMMENT, r"#if 0\b(?s:.*?)#(?:else|endif)"],
                &[
                    TRIPLE[0],
                    // The raw strings of C++, Rust and Go.
                    r#"\bR"\w*\((?s:.*?)\)\w*""#,
                    r##"\br#+"(?s:.*?)"#+"##,
                    "`[^`]*`",
                    r#""(?s:\\.|[^"\\])*""#,
                    // One character only, so that a lifetime or 1'000 opens no string.
                    r"'(?:\\.[^'\n]*|[^'\\\n])'",
                ],
            ],
        }
    }

    /// A pattern for the definition of the function `NAME`, which a call does not match.
    fn definition(self) -> &'static str {
        match self {
            Self::Python => r"\bdef\s+NAME\s*\(|^[ \t]*NAME\s*=[^=]",
            Self::JavaScript => {
                r"(?:^|\W)NAME\s*(?:[:=][^=]|\((?:[^()]|\([^()]*\))*\)\s*(?::[^;{}]*)?\{)"
            }
            Self::C => {
                r"(?:^|[^\w.])NAME\s*(?:=[^=]|(?:\((?:[^()]|\([^()]*\))*\)\s*){1,2}[^;(){}=]*\{)"
            }
        }
    }
}

pub(super) struct Code {
    pub(super) syntax: Syntax,
    pub(super) text: String,
    /// The text with spaces for its comments and strings, so that a place in one is the same place
    /// in the other. A `"` stays where a string starts.
    pub(super) stripped: String,
}

/// A class, a namespace or the like, in a language of braces.
pub(super) struct Block<'a> {
    pub(super) keyword: &'a str,
    pub(super) name: &'a str,
    /// From its first word to its closing brace.
    pub(super) span: Range<usize>,
}

impl Code {
    pub(super) fn new(text: String, syntax: Syntax) -> Self {
        let [comments, strings] = syntax.comments_and_strings().map(|kinds| kinds.join("|"));
        let hide = |found: &regex_lite::Captures| match found.get(1) {
            Some(comment) => blank(comment.as_str()),
            None => format!("\"{}", blank(&found[0][1..])),
        };
        let stripped =
            regex(&format!("({comments})|{strings}")).replace_all(&text, hide).into_owned();
        Self { syntax, text, stripped }
    }

    pub(super) fn has(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.stripped)
    }

    pub(super) fn has_word(&self, word: &str) -> bool {
        self.has(&named(r"(?:^|\W)NAME(?:\W|$)", word))
    }

    /// Like [`has`](Self::has), for a pattern that starts in code and reads on into a string, as
    /// one for `#include "board.h"` does.
    pub(super) fn has_with_strings(&self, pattern: &str) -> bool {
        let is_code = |found: regex_lite::Match| {
            self.stripped[found.range()].contains(|ch: char| ch.is_alphabetic())
        };
        regex(pattern).find_iter(&self.text).any(is_code)
    }

    /// The text, with what `edit` gives in place of each piece of code that matches.
    pub(super) fn replace(&self, pattern: &str, edit: impl Fn(&str) -> String) -> String {
        let mut text = self.text.clone();
        let found =
            Vec::from_iter(regex(pattern).find_iter(&self.stripped).map(|found| found.range()));
        for range in found.into_iter().rev() {
            text.replace_range(range.clone(), &edit(&self.text[range]));
        }
        text
    }

    /// Where each definition of the function starts.
    pub(super) fn definitions(&self, function: &str) -> Vec<usize> {
        let pattern = regex(&named(self.syntax.definition(), function));
        let start = |found: regex_lite::Match| Some(found.start() + found.as_str().find(function)?);
        pattern.find_iter(&self.stripped).filter_map(start).collect()
    }

    /// Where the definition that is judged starts: the last in a class `Solution`, else the last in no
    /// block, else the last.
    pub(super) fn judged_definition(&self, function: &str) -> Option<usize> {
        self.definitions(function).into_iter().max_by_key(|&place| {
            let blocks = self.blocks_around(place);
            let solution = blocks.last().filter(|block| block.name == "Solution");
            (solution.map(|block| !self.is_for_a_trait(block)), blocks.is_empty())
        })
    }

    /// In Rust, a trait's method often just calls the type's own of that name, so it is no rival.
    pub(super) fn is_for_a_trait(&self, block: &Block) -> bool {
        regex(r"\Aimpl[^{]*\bfor\b").is_match(&self.stripped[block.span.clone()])
    }

    /// Whether it has a `main`, where the language needs one.
    pub(super) fn can_start(&self) -> bool {
        self.syntax != Syntax::C || !self.definitions("main").is_empty()
    }

    /// The place of a line and a column in characters, both counted from 1.
    pub(super) fn place_at(&self, line: usize, column: usize) -> Option<usize> {
        let start: usize =
            self.text.split_inclusive('\n').take(line.checked_sub(1)?).map(str::len).sum();
        Some(start + self.text[start..].char_indices().nth(column.checked_sub(1)?)?.0)
    }

    /// The number of the line that a place is on.
    pub(super) fn line_of(&self, place: usize) -> usize {
        self.stripped[..place].matches('\n').count() + 1
    }

    /// Every block, in the order in which they start.
    pub(super) fn blocks(&self) -> Vec<Block<'_>> {
        const HEAD: &str = r"\b(?:(?:public|final|export|default)\s+)*(class|struct|impl|mod|namespace|interface|enum|record)\s+(?:[\w:]+\s+for\s+)?(?:\w+::)*(\w+)(?:\s*\([^(){};]*\))?(?:[\s:<][^(){};=]*)?\{";
        let block = |head: regex_lite::Captures<'_>| {
            let [whole, keyword, name] = [0, 1, 2].map(|group| Some(head.get(group)?.range()));
            let (whole, mut depth) = (whole?, 1);
            let length = self.stripped[whole.end..].find(|ch| {
                depth += i32::from(ch == '{') - i32::from(ch == '}');
                depth == 0
            })?;
            let span = whole.start..whole.end + length + 1;
            Some(Block { keyword: &self.stripped[keyword?], name: &self.stripped[name?], span })
        };
        regex(HEAD).captures_iter(&self.stripped).filter_map(block).collect()
    }

    /// The blocks around a place, the outermost first.
    pub(super) fn blocks_around(&self, place: usize) -> Vec<Block<'_>> {
        self.blocks().into_iter().filter(|block| block.span.contains(&place)).collect()
    }
}

/// The pattern, with a user's `name` for each `NAME` in it.
pub(super) fn named(pattern: &str, name: &str) -> String {
    pattern.replace("NAME", &regex_lite::escape(name))
}

/// A space for each byte, but line breaks stay, so that every later line keeps its number.
pub(super) fn blank(text: &str) -> String {
    text.bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_in_a_comment_or_a_string_is_not_code() {
        let cases = [
            (Syntax::Python, "# no\n'no' \"n\\\"o no\" '''\nno ' \n''' \"#\" yes"),
            (Syntax::JavaScript, "// no\n/* no\nno */ 'no' `no\n\\` no` '//' yes"),
            (Syntax::C, "/* no é */ '\"' \"no\" R\"(\" no)\" r#\"\" no\"# `\nno` &'a yes &'a"),
            (Syntax::C, "#if 0\nno's\n#endif\n1'000 yes 1'000 \"\"\"\n\" no\n\"\"\""),
        ];
        for (syntax, text) in cases {
            let code = Code::new(text.to_owned(), syntax);
            assert!(code.has_word("yes") && !code.has_word("no"), "{}", code.stripped);
            assert_eq!(code.stripped.find("yes"), text.find("yes"));
        }
    }

    #[test]
    fn a_call_or_a_declaration_is_no_definition() {
        let cases = [
            (Syntax::Python, "def f(self):", "assert f(b) == 1\nf == 2"),
            (Syntax::JavaScript, "function f(b: number[][]): number {", "if (f(b)) {"),
            (Syntax::JavaScript, "var f = (b) => {", "expect(f(b)).toBe(1)"),
            (Syntax::C, "int Solution::f(int (*b)[20]) const {", "int f(int **b);\nint g() {"),
            (Syntax::C, "func f(b [][]int) (rolls int) {", "while (f(b)) {"),
            (Syntax::C, "pub fn f(b: Vec<i32>) -> i32 {", "if got := f(b); got != 1 {"),
        ];
        for (syntax, definition, call) in cases {
            let count = |text: &str| Code::new(text.to_owned(), syntax).definitions("f").len();
            assert_eq!([count(definition), count(call)], [1, 0], "{definition}");
        }
    }
}
