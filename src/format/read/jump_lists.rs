//! The boards that the jump lists give, in a stretch of lines that has no other board.

use super::columns::ColumnHeader;
use super::jumps::JumpList;
use super::line::{Line, LineKind};
use super::parts::{Confidence, Finding, Problem};
use super::text::Text;
use super::words::Phrase;
use super::{jump_lines, size};

/// How many bytes of text on each side of a list in brackets may say which number is the start.
const NEAR: usize = 120;
const OTHER_SIZE: &str = "this size differs from one above; keep one";

/// `comments` are the lines of the comments in that stretch, of which some are headings.
pub(super) fn read(text: &Text<'_>, lines: &[Line], comments: &[Line]) -> Vec<Finding> {
    let is_list = |line: &&Line| line.is_jump() || matches!(line.shape, LineKind::Literal(_));
    let first = lines.iter().find(is_list).map_or(0, |line| line.span.start);
    // `# Ladders` heads the jumps below it, and `# to, from` those on its own line too.
    let is_heading = |line: &&Line| match line.columns {
        ColumnHeader::Known(_) => true,
        _ if !text.before(line.span.start).trim().is_empty() => false,
        ColumnHeader::Unknown | ColumnHeader::Words(_) if line.span.start < first => true,
        _ => {
            matches!(line.shape, LineKind::Heading | LineKind::Title)
                || size::of_line(&line.phrase).is_some()
        }
    };
    let mut lines = Vec::from_iter(comments.iter().filter(is_heading).chain(lines));
    lines.sort_by_key(|line| line.span.start - text.before(line.span.start).len());
    let titled = lines.chunk_by(|_, next| !matches!(next.shape, LineKind::Title));
    titled.flat_map(|lines| under_one_title(text, lines)).collect()
}

/// Each list is a board, except that ladders and snakes complete each other.
fn under_one_title(text: &Text<'_>, lines: &[&Line]) -> Vec<Finding> {
    let mut lists = jump_lines::read(text, lines);
    lists.extend((0..lines.len()).filter_map(|at| in_brackets(text, lines, at)));
    lists.retain(|list| !list.sources.is_empty());
    lists.sort_by_key(|list| list.sources[0].start);
    lists.dedup_by(|next, list| {
        let (kinds, other) = (list.kinds(), next.kinds());
        let completes = kinds.len() == 1 && other.len() == 1 && kinds != other;
        let joins = completes && list.is_named == next.is_named;
        if joins {
            list.append(next.clone());
        }
        joins
    });
    let missing = missing_half(text, &lists, lines);

    // One size is for all the lists, or each has its own. `--size` overrules them.
    let sizes = lines.iter().filter_map(|line| Some((size::of_line(&line.phrase)?, &line.span)));
    let sizes = Vec::from_iter(sizes.filter(|_| text.options.size.is_none()));
    let other_size = sizes.iter().find(|size| size.0 != sizes[0].0 && sizes.len() != lists.len());
    let other_size = other_size.map(|it| (it.1.clone(), OTHER_SIZE.to_owned()));
    let has_named = lists.iter().any(|list| list.is_named);
    let finding = |(at, mut list): (usize, JumpList)| {
        list.size = sizes.get(at).or(sizes.first()).map(|(size, _)| size.clone());
        list.problem = list.problem.or(missing.clone()).or(other_size.clone());
        let extent = list.sources[0].start..list.sources[list.sources.len() - 1].end;
        let mut finding = list.finding(extent, text.options);
        if matches!(lines[0].shape, LineKind::Title) || has_named && finding.outcome.is_ok() {
            finding.confidence = finding.confidence.max(Confidence::Unsure);
        }
        finding
    };
    lists.into_iter().enumerate().map(finding).collect()
}

/// Pairs in brackets are read start first, so any text by them that may say otherwise is a fault.
fn in_brackets(text: &Text<'_>, lines: &[&Line], at: usize) -> Option<JumpList> {
    let Line { shape: LineKind::Literal(list), span, .. } = lines[at] else { return None };
    let near = lines[at.saturating_sub(1)..].iter().take(100);
    let mut near = near.take_while(|line| line.span.start < span.end || line.columns.is_known());
    let is_unclear =
        |line: &&&Line| line.columns.is_sure() && line.columns != ColumnHeader::Known("from");
    // `for end, start in jumps`, `"columns": ["to", "from"]`
    let around = span.start.saturating_sub(NEAR)..text.plain.len().min(span.end + NEAR);
    let is_reversed = || Phrase::of(&text.plain, around).without(", square").contains(" to from");
    let mut list = JumpList { sources: vec![span.clone()], ..(**list).clone() };
    if list.jumps.iter().any(|jump| jump.kind.is_none())
        && !Phrase::of(&text.plain, span.clone()).has_any("from")
    {
        let unclear =
            near.find(is_unclear).map(|line| &line.span).or_else(|| is_reversed().then_some(span));
        unclear.into_iter().for_each(|span| list.fault(span.clone(), JumpList::UNCLEAR));
    }
    Some(list)
}

/// What may belong with a list of only ladders or only snakes: another list, such as `slides` or
/// `more_ladders`, or the other kind in a form that cannot be read.
fn missing_half(text: &Text<'_>, lists: &[JumpList], lines: &[&Line]) -> Option<Problem> {
    let half = lists.iter().find(|list| list.kinds().len() == 1 && list.jumps[0].kind.is_some())?;
    let is_other = |line: &Line| line.phrase.kind().is_some_and(|kind| kind != half.kinds()[0]);
    let is_unread = |&at: &usize| match lines[at].shape {
        LineKind::NearMiss if is_other(lines[at]) => true,
        LineKind::NearMiss | LineKind::Prose => {
            at > 0
                && lines[at - 1].is_heading()
                && is_other(lines[at - 1])
                && lines[at].phrase.has_any("N")
        }
        _ => false,
    };
    let is_unlike = |list: &JumpList| {
        let is_valid = || list.finding(0..0, text.options).outcome.is_ok();
        (list.kinds() != half.kinds() || !list.is_named) && is_valid()
    };
    let unlike = || lists.iter().any(is_unlike).then(|| (&half.sources[0], JumpList::SECOND_BOARD));
    let unread = (0..lines.len()).find(is_unread).map(|at| (&lines[at].span, JumpList::NO_JUMP));
    unread.or_else(unlike).map(|(span, fault)| (span.clone(), fault.into()))
}
