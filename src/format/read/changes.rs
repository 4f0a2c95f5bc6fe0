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
    indent: usize,
}

/// A name for a board or its rows, how many indices lead from it to a cell or a square, and the
/// statements in which it has that meaning. The empty name is the board as it is written.
type Name = (String, usize, Range<usize>);

#[derive(Default)]
pub(super) struct Changes {
    statements: Vec<Statement>,
    /// The statements that each word stands in.
    uses: HashMap<String, Vec<usize>>,
    /// The statement, if any, that may change each name that has been followed.
    followed: HashMap<Name, Option<usize>>,
}

impl Changes {
    /// `rest` is the plain text with the boards taken out.
    pub(super) fn new(text: &Text<'_>, rest: &str) -> Self {
        let (mut changes, mut start) = (Self::default(), 0);
        let goes_on = |end: usize| {
            text.around(end).is_some_and(|pair| b"([".contains(&text.byte(pair.start)))
                || rest[end + 1..].trim_start_matches([' ', '\t']).starts_with('.')
        };
        let ends = rest.match_indices(['\n', '\r', ';']).map(|(end, _)| end);
        for end in ends.filter(|&end| !goes_on(end)).chain([rest.len()]) {
            let (code, index) = (statement::code(&rest[start..end]), changes.statements.len());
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

    fn follow(&mut self, key: Name, names: usize) -> Option<usize> {
        if let Some(&change) = self.followed.get(&key) {
            return change;
        }
        self.followed.insert(key.clone(), None);
        let ((name, depth, scope), mut hidden) = (&key, 0..0);
        let mut uses = self.uses.get(name).cloned().unwrap_or_else(|| vec![scope.start]);
        uses.dedup();
        let change = uses.into_iter().filter(|index| scope.contains(index)).find_map(|index| {
            let own = &self.statements[index].code;
            let code = statement::marked(own, name);
            if own.contains('§') && statement::targets(own).any(|target| target == name) {
                // The name is given to a board here, which is checked as it is written.
                hidden = 0..0;
                return None;
            } else if !hidden.contains(&index) && !name.is_empty() && statement::is_parameter(&code)
            {
                hidden = self.block(index, 1);
            }
            (!hidden.contains(&index)).then(|| self.check(index, &code, *depth, names))?
        });
        self.followed.insert(key, change);
        change
    }

    fn check(&mut self, index: usize, code: &str, depth: usize, names: usize) -> Option<usize> {
        let aliases = statement::aliases(&self.without_return(index, code), depth, names > 0);
        let Some(aliases) = aliases.filter(|_| names < MAX_NAMES) else { return Some(index) };
        aliases.into_iter().find_map(|Alias { name, depth: own, is_loop_variable }| {
            // A function that stands above a board can change it too.
            let is_global = own == depth && !is_loop_variable;
            let scope = if is_global {
                0..self.statements.len()
            } else {
                self.block(index, is_loop_variable.into())
            };
            self.follow((name, own, scope), names + 1)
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
        let least = indents.rev().find(|&indent| indent < usize::MAX).unwrap_or(0) + extra;
        let below = self.statements[index + 1..].iter().take_while(|it| it.indent >= least);
        index..index + 1 + below.count()
    }
}
