//! Objects with a `board` field or with jump lists: our records, and the same as Python or
//! JavaScript print them.

use indexmap::IndexMap;

use super::calls::Call;
use super::changes::MAY_CHANGE;
use super::jumps::JumpList;
use super::literal::Literal;
use super::parts::{Cell, Confidence, Finding, Problem, Span, problem};
use super::size::{self, PossibleSizes};
use super::text::Text;
use super::words::Phrase;
use super::{matrix, strays};
use crate::board::Board;

/// A key without its quotes, and its value.
type Field = (Span, Span);

/// The record that opens at `open`, if one does, and what may be boards in its other fields.
pub(super) fn read(
    text: &Text<'_>,
    open: usize,
    literals: &[Literal],
) -> Option<(Finding, Vec<Finding>)> {
    let is_in_string = || text.around(open).is_some_and(|pair| text.byte(pair.start) == b'"');
    if text.byte(open) != b'{' || is_in_string() {
        return None;
    }
    let is_json_line = text.before(open).trim().is_empty() && text.byte(open + 1) == b'"';
    let refusal = |span, fault| (Finding::fault(span, Confidence::Sure, fault), Vec::new());
    let Some(fields) = fields(text, open) else {
        // Reading goes on at the next line, which may be a whole record.
        let line = is_json_line.then(|| text.plain[open..].lines().next())??;
        let is_cut_off = text.end_of(open).is_none() && !line.contains("-1,");
        let fault = "this record is cut off or broken; check its quotes, commas and brackets";
        return (is_cut_off || line.starts_with("{\"board\""))
            .then(|| refusal(text.span_of(line), fault));
    };
    let extent = open..text.end_of(open)?;
    let values = |key| {
        Vec::from_iter(fields.iter().filter(|it| &text.plain[it.0.clone()] == key).map(|it| &it.1))
    };
    let mut finding = match values("board")[..] {
        [_, _, ..] => return Some(refusal(extent, "this record has a second \"board\"; keep one")),
        [value] => Finding::new(extent, Confidence::Sure, board(text, value, literals)),
        [] if is_json_line
            && !values("rolls").is_empty()
            && first_in(&extent, literals).is_none() =>
        {
            return Some(refusal(extent, "this record has no \"board\" field"));
        }
        [] => jump_lists(text, &fields, extent, literals)?,
    };
    let fields = fields.into_iter().filter(|(key, _)| &text.plain[key.clone()] != "board");
    let others = fields.clone().flat_map(|it| strays::find(&text.plain, it.0.start..it.1.end));
    // A key is taken from its quote on, since the plain text lacks some escapes, such as `\"`.
    let name = |key: Span| {
        let quoted = text.source(key.start - 1..key.end).strip_prefix(['"', '\'']);
        quoted.unwrap_or(text.source(key))
    };
    // Where the quotes themselves are escaped, a key or a value would keep its closing one.
    let has_a_stray_quote = |key: &Span| {
        text.byte(key.end) != b'"' && text.source(key.clone()).ends_with(['"', '\'', '`'])
    };
    let fault = "this key's quotes are escaped or are backticks; write plain ones, as in \"rolls\"";
    let stray = fields.clone().map(|(key, _)| key).find(has_a_stray_quote);
    finding.refuse(stray.map(|key| (key, fault.into())));
    // As in JSON, the last of two values for a key counts.
    let fields = fields.map(|(key, value)| (name(key), value));
    for (key, span) in IndexMap::<_, _>::from_iter(fields) {
        let value = text.source(span.clone()).trim();
        if key == "rolls" && !matches!(value, "null" | "None") {
            finding.stored_rolls =
                Cell::of(value.trim_matches(['"', '\'']), 0).integer().map(i64::from);
            let fault = "\"rolls\" should be a whole number, or -1 for unreachable";
            finding.refuse(finding.stored_rolls.is_none().then(|| (span, fault.into())));
        } else if text.options.has_undecoded && value.contains(char::REPLACEMENT_CHARACTER) {
            finding.refuse(Some((span, "this text cannot be read".into())));
        }
        finding
            .outcome
            .iter_mut()
            .for_each(|it| it.keep(key, value, text.options.keeps_solved_fields));
    }
    Some((finding, others.collect()))
}

/// `None` unless the braces hold only keys with values.
fn fields(text: &Text<'_>, open: usize) -> Option<Vec<Field>> {
    let field = |part: Span| match &text.split(part, b':')[..] {
        [key, value] if !value.is_empty() => {
            Some((text.span_of(text.plain[key.clone()].trim_matches('"')), value.clone()))
        }
        _ => None,
    };
    text.split(open + 1..text.end_of(open)? - 1, b',')
        .into_iter()
        .filter(|it| !it.is_empty())
        .map(field)
        .collect()
}

fn first_in<'a>(span: &Span, literals: &'a [Literal]) -> Option<&'a Literal> {
    let first = literals.get(literals.partition_point(|literal| literal.span.start < span.start));
    first.filter(|literal| literal.span.end <= span.end)
}

/// The board in a `board` field. It may be wrapped, as in `np.array([[..]])`.
fn board(text: &Text<'_>, value: &Span, literals: &[Literal]) -> Result<Board, Problem> {
    let fault = || (value.clone(), "this should be one board, as in [[-1,-1],[-1,-1]]".into());
    let literal = first_in(value, literals).ok_or_else(fault)?;
    let [before, after] =
        [value.start..literal.span.start, literal.span.end..value.end].map(|it| &text.plain[it]);
    let is_wrapper = Call::of(before) == Call::Copy && !before.contains(char::is_numeric);
    match literal.code.clone() {
        None if is_wrapper && after.trim_matches([')', '"']).is_empty() => {
            matrix::board(&literal.rows())
        }
        None if before.starts_with('[') => Err(fault()),
        code => problem(code.unwrap_or(value.clone()), MAY_CHANGE),
    }
}

/// The record, if a field that is named for jumps holds a list of them. Any other field that may
/// hold jumps is a fault.
fn jump_lists(
    text: &Text<'_>,
    fields: &[Field],
    extent: Span,
    literals: &[Literal],
) -> Option<Finding> {
    let (mut whole, mut others, mut possible_sizes) =
        (JumpList::default(), Vec::new(), PossibleSizes::default());
    for (key, value) in fields {
        let (name, plain) = (Phrase::of(&text.plain, key.clone()), &text.plain[value.clone()]);
        let literal = first_in(value, literals).filter(|literal| literal.span.end == value.end);
        match literal.and_then(|literal| JumpList::of_literal(text, &name, literal)) {
            Some(list) if name.names_jumps() => whole.append(list),
            _ if name.names_jumps() && matches!(plain, "[]" | "{}") => whole.is_named = true,
            _ if name.tokens == " size" => {
                whole.size = Some(size::stated(&Cell::of(plain.trim_matches('"'), value.start)))
            }
            list => others.extend((!name.has_any("answer")).then_some((
                name,
                list.is_some(),
                key.start..value.end,
            ))),
        }
    }
    for (name, is_list, span) in others {
        let has_numbers = Phrase::of(&text.plain, span.clone()).numbers.len() > 1;
        let is_named = name.tokens.split(' ').count() == 2 && name.names_jumps();
        whole.is_named |= has_numbers && is_named && text.byte(span.end - 1) == b'}';
        if is_list
            || has_numbers
                && (is_named || name.kind().is_some_and(|kind| !whole.kinds().contains(&kind)))
        {
            whole.fault(span.clone(), JumpList::NO_JUMP);
        }
        possible_sizes.add(&text.plain, span);
    }
    let mut finding = whole.is_named.then(|| whole.finding(extent, text.options))?;
    finding.confidence = Confidence::Sure;
    possible_sizes.check(&mut finding);
    Some(finding)
}
