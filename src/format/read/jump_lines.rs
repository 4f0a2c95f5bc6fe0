//! A jump list that is written on lines, with its headings.

use std::collections::HashSet;

use super::columns::ColumnHeader;
use super::jumps::{JumpList, ListedJump};
use super::line::{Line, LineKind};
use super::parts::{Cell, is_pair};
use super::row::DELIMITERS;
use super::text::Text;

/// How many lines of words can belong to the list below them.
const MAX_HEADINGS: usize = 6;

/// The lines are one list, from the first that looks like a jump to the last, unless they are
/// copies of one file.
pub(super) fn read(text: &Text<'_>, lines: &[&Line]) -> Vec<JumpList> {
    // A sentence above the list's first heading is no part of it.
    let begins = lines
        .iter()
        .position(|line| line.is_heading() || line.is_jump())
        .filter(|&at| lines[at].is_heading());
    let sentence = lines[..begins.unwrap_or(0)]
        .iter()
        .rposition(|it| matches!(it.shape, LineKind::NearMiss) && it.phrase.count("word") > 1);
    let lines = &lines[sentence.map_or(0, |at| at + 1)..];
    // A sentence in a list of values, such as `"No jumps here.",` heads nothing.
    let heads = |line: &Line| line.is_heading() && !text.plain[line.span.clone()].ends_with(".\",");
    let is_headed = |at: usize| at > 0 && heads(lines[at - 1]) && !lines[at].phrase.has_any("=");
    // A lone number may be an answer, unless it is just under a heading or no game is that long.
    let is_broken =
        |at: usize, cell: &Cell| is_headed(at) || !matches!(cell.integer(), Some(-1..=400));
    let is_part = |&at: &usize| {
        let line = lines[at];
        line.is_like_a_jump() || line.lone_number().is_some_and(|it| is_broken(at, it))
    };
    let parts = Vec::from_iter((0..lines.len()).filter(is_part));
    let has_columns = lines.iter().any(|line| line.columns.is_sure());
    let is_tabled = |at: usize| has_columns && lines[at].phrase.has_two_number_fields();
    if !parts.iter().any(|&at| lines[at].is_jump() || is_headed(at) || is_tabled(at)) {
        return Vec::new();
    }
    let (first, last) = (parts[0], parts[parts.len() - 1]);
    let above = first.saturating_sub(MAX_HEADINGS);
    let mut whole = list(text, &lines[above..=last]);
    // A remark just below the list, such as "(end, then start)", would turn it round.
    let remark = lines.get(last + 1).filter(|line| line.phrase.names_the_end_first());
    if let Some(remark) = remark.filter(|_| !whole.is_named) {
        whole.fault(remark.span.clone(), JumpList::UNCLEAR);
    }

    // Copies start with the same line, and have the same headings, or with none, the same jumps.
    let top = (above..first).find(|&at| lines[at].is_heading()).unwrap_or(first);
    let words = |line: &&Line| text.plain[line.span.clone()].to_owned();
    let copies =
        Vec::from_iter(lines[top..=last].chunk_by(|_, next| words(next) != words(&lines[top])));
    let counts = |line: &&&Line| if top < first { line.is_heading() } else { line.is_jump() };
    let pattern = |copy: &&[&Line]| Vec::from_iter(copy.iter().filter(counts).map(words));
    if copies.len() > 1 && HashSet::<_>::from_iter(copies.iter().map(pattern)).len() == 1 {
        let starts: HashSet<_> = whole.jumps.iter().map(|jump| jump.start).collect();
        if starts.len() < whole.jumps.len() && whole.problem.is_none() {
            return copies.iter().map(|copy| list(text, copy)).collect();
        } else if list(text, copies[0]).kinds().len() == 2 {
            whole.fault(copies[1][0].span.clone(), JumpList::SECOND_BOARD);
        }
    }
    // With no name, a lone `(1, 2)` or "from 5 to 10" is part of some code or of a sentence.
    let is_bare = |&at: &usize| lines[at].is_jump() && !words(&lines[at]).contains(is_wordy);
    let is_list = whole.is_named || whole.jumps.len() > 1 || parts.iter().any(is_bare);
    Vec::from_iter(is_list.then_some(whole))
}

fn is_wordy(character: char) -> bool {
    character.is_alphabetic() || "([{".contains(character)
}

/// The jumps, each with the kind and the direction that the headings above it give.
fn list(text: &Text<'_>, lines: &[&Line]) -> JumpList {
    let (mut list, mut kind, mut heading) = (JumpList::default(), None, None::<&Line>);
    let heads_columns = |line: &Line| line.columns.is_sure();
    for (at, &line) in lines.iter().enumerate() {
        let Line { shape, phrase, span, columns } = line;
        let numbers = if phrase.has_any("N") { phrase.numbers.clone() } else { line.filled() };
        let (own_kind, has_begun) = (phrase.kind().or(kind), !list.sources.is_empty());
        // "Snakes (tail, head)" says nothing of ladders, and arrows mean what they show.
        let above =
            heading.filter(|above| above.phrase.kind().is_none_or(|it| Some(it) == own_kind));
        let above = above.filter(|_| !phrase.has_any("-> from to"));
        let is_tabled = phrase.has_two_number_fields() && above.is_some_and(heads_columns);
        match (shape, above) {
            (LineKind::Literal(_), _) => continue,
            // `4 +10` gives a distance.
            _ if line.is_jump() && regex!(r"[\s,;>]\+\d").is_match(&text.plain[span.clone()]) => {
                list.fault(span.clone(), JumpList::NO_JUMP)
            }
            (_, Some(above)) if is_pair(&numbers) && (line.is_jump() || is_tabled) => {
                let is_spaced = !text.plain[span.clone()].contains(DELIMITERS);
                let is_reversed = above.columns.is_reversed(is_spaced, own_kind);
                if is_reversed.is_none() {
                    list.fault(above.span.clone(), JumpList::UNCLEAR);
                }
                let start = usize::from(is_reversed == Some(true));
                list.add(
                    vec![ListedJump::new(&numbers[start], &numbers[1 - start], own_kind)],
                    None,
                )
            }
            (LineKind::Jumps(jumps), _) => list.add(jumps.clone(), kind),
            _ if line.is_jump() => {
                list.add(vec![ListedJump::new(&numbers[0], &numbers[1], kind)], None)
            }
            (LineKind::Heading, _) => kind = phrase.kind().or(kind.filter(|_| columns.is_known())),
            // "Tablero 2" may be a title that we do not know.
            (LineKind::Prose, _)
                if has_begun && phrase.tokens.trim_end_matches(" :") == " word N" =>
            {
                list.fault(span.clone(), JumpList::SECOND_BOARD)
            }
            (LineKind::Prose, _) if !has_begun || numbers.len() < 2 || phrase.has_any("x") => {
                // Words below jumps may be a heading that we do not know, so forget the kind.
                kind = kind.filter(|_| at == 0 || !lines[at - 1].is_jump())
            }
            _ if line.is_like_a_jump() || !numbers.is_empty() && (has_begun || kind.is_some()) => {
                list.fault(span.clone(), JumpList::NO_JUMP)
            }
            _ => {}
        }
        list.sources
            .extend((line.is_like_a_jump() || list.problem.is_some()).then(|| span.clone()));
        list.is_named |= line.is_heading() || line.is_jump() && phrase.names_jumps();
        // A line that may be a title counts only above the first jump, and under no clearer one.
        let may_be_heading = matches!(columns, ColumnHeader::Words(_))
            && !has_begun
            && !heading.is_some_and(heads_columns);
        heading = (may_be_heading || heads_columns(line)).then_some(line).or(heading);
    }
    list
}
