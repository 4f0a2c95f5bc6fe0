//! Whether code may change a board after writing it. Nothing is evaluated: each statement that has
//! the board, or a name for it, is judged by its wording in `statement`.

use std::collections::HashMap;
use std::ops::Range;

use super::parts::{Problem, Span};
use super::statement::{self, Alias};
use super::text::Text;

pub(super) const MAY_CHANGE: &str = "this code may change the board, and snlgen runs no code; \
    print the finished board and give that, or give the board without this code";
/// A board that is passed on through more names than this is refused.
const MAX_NAMES: usize = 32;

struct Statement {
    span: Span,
    /// Its text, with `§` for each board.
    code: String,
    /// `usize::MAX` where it has none of its own, so that it ends no block: after a `;`, or if blank.
    indent: usize,
}

/// A name for a board or its rows, how many indices lead from it to a cell or a square, and the
/// statements in which it has that meaning. The empty name is the board as it is written.
type Binding = (String, usize, Range<usize>);

#[derive(Default)]
pub(super) struct Changes {
    statements: Vec<Statement>,
    /// The statements that each word stands in.
    uses: HashMap<String, Vec<usize>>,
    /// The statement, if any, that may change each name that has been followed, up to the end
    /// of its scope.
    followed: HashMap<(String, usize, usize), Option<usize>>,
}

impl Changes {
    /// `rest` is the plain text with the boards taken out.
    pub(super) fn new(text: &Text<'_>, rest: &str) -> Self {
        let (mut changes, mut start) = (Self::default(), 0);
        let goes_on = |end: usize| {
            let [before, after] = [
                rest[..end].trim_end_matches(' '),
                rest[end..rest.len().min(end + 400)].trim_start(),
            ];
            text.around(end).is_some_and(|pair| b"([".contains(&text.byte(pair.start)))
                || ["=", "%>%"].iter().any(|sign| before.ends_with(sign) && !before.ends_with("=="))
                || [".", "|>"].iter().any(|sign| after.starts_with(sign))
        };
        let is_notebook = rest.contains("\"cell_type\"");
        let ends = rest.match_indices(['\n', '\r', ';']).map(|(end, _)| end);
        for end in ends.filter(|&end| !goes_on(end)).chain([rest.len()]) {
            let (code, index) =
                (statement::code(&rest[start..end], is_notebook), changes.statements.len());
            let lead = rest[start..end].len() - rest[start..end].trim_start().len();
            let is_inner = text.byte(start.wrapping_sub(1)) == b';' || matches!(&*code, "" | "{");
            for word in statement::names(&code) {
                changes.uses.entry(word.to_owned()).or_default().push(index);
            }
            let indent = if is_inner { usize::MAX } else { lead };
            changes.statements.push(Statement { span: start + lead..end, code, indent });
            start = end + 1;
        }
        changes
    }

    /// The code that may change the board that starts at an offset.
    pub(super) fn find(&mut self, start: usize, depth: usize) -> Option<Problem> {
        let index = self.statements.partition_point(|statement| statement.span.end <= start);
        let change = self.follow((String::new(), depth, index..index + 1), 0)?;
        Some((self.statements[change].span.clone(), MAY_CHANGE.into()))
    }

    /// `hops` counts the names that led to this one.
    fn follow(&mut self, (name, depth, scope): Binding, hops: usize) -> Option<usize> {
        let key = (name.clone(), depth, scope.end);
        if let Some(&change) = self.followed.get(&key) {
            return change;
        }
        self.followed.insert(key.clone(), None);
        let mut uses = self.uses.get(&name).cloned().unwrap_or_else(|| vec![scope.start]);
        uses.dedup();
        // The statements in which the name means something else.
        let mut hidden = 0..0;
        // Those in which it is the parameter of a function that is no solver, and so may be the board.
        let mut lent = 0..0;
        let change = uses.into_iter().filter(|index| scope.contains(index)).find_map(|index| {
            let own = &self.statements[index].code;
            let code = statement::marked(own, &name);
            if own.contains('§') && statement::targets(own).contains(&name) {
                // The name is given to a board here, which is checked as it is written.
                hidden = 0..0;
                return None;
            } else if hops > 0 && !hidden.contains(&index) {
                if statement::is_parameter(&code) {
                    hidden = self.block(index, 1);
                    lent =
                        if statement::names_a_solver(&code) { 0..0 } else { index + 1..hidden.end };
                } else if hops == 1
                    && self.statements[index].indent > 0
                    && statement::is_reused(&code)
                {
                    hidden = self.block(index, 0);
                }
            }
            if !hidden.contains(&index) {
                return self.check(index, &code, depth, hops);
            }
            (lent.contains(&index) && statement::writes(&code, depth)).then_some(index)
        });
        self.followed.insert(key, change);
        change
    }

    fn check(&mut self, index: usize, code: &str, depth: usize, hops: usize) -> Option<usize> {
        let aliases = statement::aliases(&self.without_return(index, code), depth, hops > 0);
        let Some(aliases) = aliases.filter(|_| hops < MAX_NAMES) else { return Some(index) };
        aliases.into_iter().find_map(|Alias { name, depth: own, is_loop_variable }| {
            // A function that stands above a board can change it too.
            let is_global = own == depth && !is_loop_variable;
            let scope = if is_global {
                0..self.statements.len()
            } else {
                self.block(index, is_loop_variable.into())
            };
            self.follow((name, own, scope), hops + 1)
        })
    }

    /// What is returned gets the name of its function, but what `main` returns is a number.
    fn without_return(&self, index: usize, code: &str) -> String {
        let Some(value) = code.strip_prefix("return") else { return code.to_owned() };
        let mut above = self.statements[..index].iter().rev().take(100);
        match above.find_map(|statement| statement::function(&statement.code)) {
            Some(function) if function != "main" => format!("{function} ={value}"),
            _ => format!("answer ={value}"),
        }
    }

    /// A statement, and those below it that are indented by at least `extra` more.
    fn block(&self, index: usize, extra: usize) -> Range<usize> {
        let indents = self.statements[..=index].iter().map(|statement| statement.indent);
        let min = indents.rev().find(|&indent| indent < usize::MAX).unwrap_or(0) + extra;
        let below = self.statements[index + 1..].iter().take_while(|it| it.indent >= min);
        index..index + 1 + below.count()
    }
}
