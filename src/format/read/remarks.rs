//! Words beside a board that say that it is written the other way round.

use super::parts::{Finding, Span};
use crate::format::Notation;

/// How many bytes may lie between a remark and its board.
const NEAR: usize = 80;
const ROWS: &str = "this may say that the board is upside down; write its top row first, or take \
                    these words out";
const JUMPS: &str = "this may say that the jumps have their end first; write each with its start \
                     first, and take these words out";

/// Refuses each board that has such a remark beside it. `plain` is text with no board in it.
pub(super) fn check(plain: &str, findings: &mut [Finding]) {
    let pattern = regex!(
        r"(?xi) (?<rows> \bbottom\ row\ (?:comes\ |is\ )?first | \bfirst\ row\ is\ (?:the\ )?bottom )
        | \b(?:end|landing|destination|target)s?\ (?:square\ )?(?:comes\ |is\ )?first\b"
    );
    // The pattern is slow, and most texts lack the word.
    if !plain.to_ascii_lowercase().contains("first") {
        return;
    }
    for remark in pattern.captures_iter(plain) {
        let (span, is_of_rows) =
            (remark.get(0).map_or(0..0, |it| it.range()), remark.name("rows").is_some());
        let is_near = |board: &Span| span.start < board.end + NEAR && board.start < span.end + NEAR;
        for finding in findings.iter_mut().filter(|it| is_near(&it.extent)) {
            let is_meant = is_of_rows != (finding.notation == Notation::Jumps);
            let fault = if is_of_rows { ROWS } else { JUMPS };
            finding.refuse(is_meant.then(|| (span.clone(), fault.into())));
        }
    }
}
