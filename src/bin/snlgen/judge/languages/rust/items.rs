//! A Rust file cut into its *items*, such as imports and functions.

use std::ops::Range;

use crate::judge::code::{Code, Syntax, blank};
use crate::judge::memo::regex;

/// The items in `range`, each with its attributes. A `mod` or an `impl` that holds the place `function`
/// is given as its own items.
pub(super) fn items(
    code: &Code,
    range: Range<usize>,
    function: Option<usize>,
) -> Vec<Range<usize>> {
    let (mut found, mut start, mut body, mut depth) = (Vec::new(), None, None, 0);
    for (index, ch) in
        code.stripped[range.clone()].char_indices().filter(|it| !it.1.is_whitespace())
    {
        let (place, after) = (range.start + index, range.start + index + ch.len_utf8());
        let item = *start.get_or_insert(place)..after;
        depth += i32::from("{[(".contains(ch)) - i32::from("}])".contains(ch));
        if depth < 0 {
            break;
        }
        if ch == '{' && depth == 1 {
            body.get_or_insert(after);
        }
        let is_over = match ch {
            '}' => !code.stripped[after..].trim_start().starts_with([';', '.']),
            ']' => code.stripped[item.clone()].starts_with("#!"),
            _ => ch == ';',
        };
        if depth == 0 && is_over {
            match body
                .take()
                .map(|body| body..place)
                .filter(|body| function.is_some_and(|it| body.contains(&it)))
            {
                Some(body) => found.extend(items(code, body, function)),
                None => found.push(item),
            }
            start = None;
        }
    }
    found
}

/// A test may have the function's own name.
pub(super) fn without_tests(code: &Code) -> Code {
    let attributes = regex(r"#\[(?:cfg\(test\)|test|bench)\]");
    let item =
        |at: regex_lite::Match| items(code, at.start()..code.text.len(), None).into_iter().next();
    let tests = Vec::from_iter(attributes.find_iter(&code.stripped).filter_map(item));
    without(code, &tests)
}

/// Doc comments go too, since one with no item after it is an error.
pub(super) fn without(code: &Code, items: &[Range<usize>]) -> Code {
    let mut text = code.text.clone();
    for item in items {
        // So do the attributes in front of it, where it starts at a later one.
        let before = regex(r"(?:\s|#\[[^\]]*\])*\z").find(&code.stripped[..item.start]);
        let range = before.map_or(item.start, |it| it.start())..item.end;
        text.replace_range(range.clone(), &blank(&code.text[range]));
    }
    Code::new(text, Syntax::C)
}
