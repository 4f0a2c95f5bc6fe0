//! A file with several classes called `Solution`, as when it holds several problems or attempts.

use std::ops::Range;

use crate::judge::code::{Code, Syntax, blank};
use crate::judge::memo::regex;

/// The text in which only the last `Solution` that has the function counts, and a note that says
/// so. `None` if there is nothing to choose.
pub(super) fn choose(code: &Code, function: &str) -> Option<(String, String)> {
    let definitions = code.definitions(function);
    let has_function = |span: &Range<usize>| definitions.iter().any(|place| span.contains(place));
    let spans = spans(code, has_function);
    let chosen = spans.iter().rposition(has_function).filter(|_| spans.len() > 1)?;
    // The preprocessor may leave only one of them.
    let all = spans[0].start..spans[spans.len() - 1].end;
    if regex(r"^\s*#\s*(?:else|elif|endif)").is_match(&code.stripped[all]) {
        return None;
    }

    let mut text = code.text.clone();
    for (index, span) in spans.iter().enumerate().filter(|(index, _)| *index != chosen) {
        if code.syntax == Syntax::C {
            // It may use types that only its own problem supplies, so it must not be compiled.
            text.replace_range(span.clone(), &blank(&code.text[span.clone()]));
        } else {
            // Test code below it still needs it, so it gets another name of the same length.
            for name in regex(r"\bSolution\b").find_iter(&code.stripped[span.clone()]) {
                let name = span.start + name.start()..span.start + name.end();
                text.replace_range(name, &format!("S{index:07}"));
            }
        }
    }
    let line = code.line_of(spans[chosen].start);
    let note = format!(
        "It has {} classes called Solution. The one on line {line} is judged, as the last that has \
         {function}.",
        spans.len()
    );
    Some((text, note))
}

/// Where each top-level `Solution` is. In a script, each runs on to the start of the next.
fn spans(code: &Code, has_function: impl Fn(&Range<usize>) -> bool) -> Vec<Range<usize>> {
    let mut blocks = code.blocks();
    blocks.retain(|block| {
        let around = code.blocks_around(block.span.start);
        block.name == "Solution" && around.iter().filter(|it| it.keyword != "mod").count() == 1
    });
    // In Rust one type may have many `impl` blocks, so only those with the function are rivals.
    let is_rust = blocks.iter().any(|block| block.keyword == "impl");
    blocks.retain(|block| match is_rust {
        true => has_function(&block.span) && !code.is_for_a_trait(block),
        false => matches!(block.keyword, "class" | "struct"),
    });
    let starts: Vec<usize> = match code.syntax {
        Syntax::C => return blocks.into_iter().map(|block| block.span).collect(),
        Syntax::JavaScript => blocks.iter().map(|block| block.span.start).collect(),
        Syntax::Python => regex(r"\bclass\s+Solution\b")
            .find_iter(&code.stripped)
            .map(|head| head.start())
            .collect(),
    };
    let ends = starts.iter().skip(1).copied().chain([code.text.len()]);
    starts.iter().zip(ends).map(|(&start, end)| start..end).collect()
}
