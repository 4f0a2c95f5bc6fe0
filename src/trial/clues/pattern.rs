//! A pattern in the wrong answers themselves, such as being always too high by 1.

use crate::board::Board;
use crate::solve::min_rolls;
use crate::text::printable;
use crate::trial::{Fault, Reply};

/// Wrong replies that it takes for a pattern in them to be no accident.
const ENOUGH: usize = 12;

/// What all the wrong replies have in common, as the end of "When it is wrong, ".
pub(super) fn of(failures: &[(Board, Reply)]) -> Option<String> {
    let (_, first) = failures.first().filter(|_| failures.len() >= ENOUGH)?;
    let all = |test: &dyn Fn(&Reply) -> bool| failures.iter().all(|(_, reply)| test(reply));
    match first {
        Reply::Answer(answer) if all(&|reply| reply == first) => {
            Some(format!("it always answers {answer}"))
        }
        Reply::Fault(Fault::WrongAnswer, text) if all(&|reply| reply == first) => {
            Some(format!("it always answers {}", printable(text)))
        }
        _ => direction(failures),
    }
}

/// Says so if the answers are always too high, or always too low. Unreachable counts as higher than
/// any number of rolls.
fn direction(failures: &[(Board, Reply)]) -> Option<String> {
    let mut excesses = Vec::new();
    let (mut misses_a_way, mut invents_a_way) = (false, false);
    for (board, reply) in failures {
        match (min_rolls(board), reply) {
            (_, Reply::Fault(..)) => return None,
            (Some(_), Reply::Answer(-1)) => misses_a_way = true,
            (None, Reply::Answer(_)) => invents_a_way = true,
            (Some(rolls), Reply::Answer(answer)) => {
                excesses.push(answer.saturating_sub(rolls.into()))
            }
        }
    }
    let (Some(&least), Some(&most)) = (excesses.iter().min(), excesses.iter().max()) else {
        return None;
    };
    let (way, or_else) = match (least > 0 && !invents_a_way, most < 0 && !misses_a_way) {
        (true, _) => {
            ("high", if misses_a_way { ", or -1: it misses moves that exist" } else { "" })
        }
        (_, true) => (
            "low",
            if invents_a_way {
                ", or a count where there is no way: it makes moves that the rules forbid"
            } else {
                ""
            },
        ),
        _ => return None,
    };
    let by = if least == most && excesses.len() >= ENOUGH {
        format!(" by {}", least.unsigned_abs())
    } else {
        String::new()
    };
    Some(format!("its answer is always too {way}{by}{or_else}"))
}
