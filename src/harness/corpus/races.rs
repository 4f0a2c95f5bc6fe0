//! The corpus's [races](crate::harness::boards::race): boards for solvers that drop a route which
//! looks poor.

use super::Case;
use crate::board::MAX_SIZE;
use crate::generate::Sampler;
use crate::harness::boards::race;
use crate::harness::boards::race::leg::Leg;
use crate::harness::boards::race::plan::Heights::{self, Scattered, Swinging};
use crate::harness::boards::race::plan::{
    RacePlan, Spare, Stage, TOP, UnreachableJumps, WrongTurns,
};

// Heights only put legs in order: a large low leg may reach far up the board.
const LOW: Heights = Heights::Between(10, 10);
const MIDDLE: Heights = Heights::Between(50, 50);
const HIGH: Heights = Heights::Between(90, 90);
const RISING: Heights = Heights::Between(10, 90);
const FALLING: Heights = Heights::Between(90, 10);
const SPARE_BELOW: Spare = Spare { heights: [0; 2], unreachable_jumps: UnreachableJumps::None };

pub(super) fn cases(sampler: &mut Sampler) -> Vec<Case> {
    let case = |(name, why, plan): (&str, &str, RacePlan)| {
        Case::sized(name, why, race::build(MAX_SIZE, &plan, sampler))
    };
    plans().into_iter().map(case).collect()
}

#[rustfmt::skip]
pub(super) fn plans() -> Vec<(&'static str, &'static str, RacePlan)> {
    vec![
        ("under-the-crowd", "The shortest game goes through the lowest of nearly 300 squares in the queue.",
            duel([creep(6, LOW)], [crowd(288, MIDDLE), creep(3, HIGH)])),
        ("tortoise", "A game of about 50 snakes at the foot of the board beats a plain walk by one roll.",
            RacePlan { home: 53, ..duel([creep(52, LOW)], []) }),
        ("better-and-better", "Roll after roll offers a snake into a long way round, each time nearer to its end.",
            RacePlan { wrong_turns: WrongTurns::ToRivalTwiceAsFar, joins_at: 5, ..duel([sink(85, 2, HIGH)], [creep(180, LOW)]) }),
        ("better-and-better-above", "Roll after roll offers a ladder into a long way round, each time nearer to its end.",
            RacePlan { wrong_turns: WrongTurns::ToRivalTwiceAsFar, joins_at: 5, ..duel([sink(85, 2, LOW)], [creep(180, HIGH)]) }),
        ("outnumbered", "One game wins by a roll, and billions of others lose.",
            RacePlan { wrong_turns: WrongTurns::RivalsMultiply, ..duel([creep(52, MIDDLE)], [hops(53, Scattered)]) }),
        ("last-of-many", "Over 100 jumps end on the goal, and only the highest of them gives a shortest game.",
            with_unreachable_jumps([0, 0], UnreachableJumps::AtTheFinish, duel([creep(12, HIGH)], [crowd(180, LOW), creep(9, MIDDLE)]))),
        ("laggard", "The shortest game falls far behind, and catches up by short ladders.",
            duel([creep(18, Heights::Between(0, 0)), hops(12, RISING)], [walks(10, 4, RISING)])),
        ("over-the-crowd", "The shortest game goes through the highest of nearly 300 squares in the queue.",
            duel([creep(6, HIGH)], [crowd(288, MIDDLE), creep(3, LOW)])),
        ("first-of-many", "Over 100 jumps end on the goal, and only the lowest of them gives a shortest game.",
            with_unreachable_jumps([TOP, TOP], UnreachableJumps::AtTheFinish, duel([creep(12, LOW)], [crowd(180, MIDDLE), creep(9, HIGH)]))),
        ("neck-and-neck", "Two games cross all over the board, and each change from one to the other costs a roll.",
            RacePlan { wrong_turns: WrongTurns::ToAnotherRoute, ..duel([hops(30, Scattered)], [hops(31, Scattered)]) }),
        ("downhill", "The shortest game goes down the board, and its rival goes up.",
            duel([hops(30, FALLING)], [hops(31, RISING)])),
        ("middle-of-many", "Over 100 jumps end on one square, and only a middle one gives a shortest game.",
            with_unreachable_jumps([0, TOP], UnreachableJumps::Halfway, duel([creep(12, MIDDLE)], [crowd(180, LOW), creep(9, HIGH)]))),
        ("inside-the-crowd", "The shortest game goes through a middle one of over 200 squares in the queue.",
            RacePlan { rivals: vec![vec![crowd(132, LOW), creep(3, LOW)], vec![crowd(132, HIGH), creep(3, HIGH)]], ..duel([creep(6, MIDDLE)], []) }),
        ("long-duel", "Two games of over 180 rolls, of which the lower wins by one.",
            duel([creep(185, LOW)], [creep(186, HIGH)])),
        ("long-duel-down", "Two games of over 180 rolls. The one that moves down the board wins by one.",
            duel([sink(185, 1, HIGH)], [creep(186, LOW)])),
        ("late-improvement", "A long walk to the goal can be reached one roll sooner, by a detour of snakes.",
            RacePlan { home: 25, joins_at: 25, ..duel([sink(30, 1, LOW)], [walks(1, 31, MIDDLE)]) }),
        ("way-back", "Late in the game, the shortest way leads back to the foot of the board.",
            RacePlan { home: 11, ..duel([walks(1, 40, MIDDLE), creep(10, LOW)], [creep(40, HIGH)]) }),
        ("hare", "A plain walk beats, by one roll, a game that is far ahead of it from the first roll.",
            duel([walks(1, 50, LOW)], [creep(51, HIGH)])),
        ("uphill", "The shortest game goes up the board, and its rival comes down from near the goal.",
            RacePlan { wrong_turns: WrongTurns::Anywhere, ..duel([hops(30, RISING)], [hops(31, FALLING)]) }),
        ("shared-ends", "Each jump of the shortest game shares its end with many that no game reaches.",
            with_unreachable_jumps([0, TOP], UnreachableJumps::Everywhere, duel([hops(8, Scattered)], [crowd(60, MIDDLE), creep(5, HIGH)]))),
        ("late-crowd", "After a long walk, the shortest game goes through the lowest of over 100 squares in the queue.",
            RacePlan { run_up: 21, ..duel([creep(12, LOW)], [crowd(150, MIDDLE), creep(9, HIGH)]) }),
        ("traps", "Every wrong roll leads into a trap at the bottom or the top of the board.",
            RacePlan { wrong_turns: WrongTurns::Trapped, ..duel([hops(30, Scattered)], [hops(31, Scattered)]) }),
        ("huddles", "Squares in the queue lie close together, and only one of them leads on.",
            duel([several(8, Leg::Huddle, Scattered), several(5, Leg::Pack, Scattered)], [creep(27, MIDDLE)])),
        ("pendulum", "The shortest game swings between the top and the bottom, and beats a steady one by a roll.",
            RacePlan { wrong_turns: WrongTurns::Anywhere, run_up: 2, joins_at: 10, ..duel([several(8, Leg::Pack, Swinging)], [hops(27, MIDDLE)]) }),
        ("crossed-searches", "A wide search high on the board leads to a finish lower down, to mislead a search from both ends.",
            RacePlan { wrong_turns: WrongTurns::ToAnotherRoute, joins_at: 6, ..duel([creep(16, HIGH)], [crowd(180, HIGH), hops(19, Swinging)]) }),
        ("false-meeting", "A crowded route joins the shortest game one roll late, to mislead a search from both ends.",
            RacePlan { wrong_turns: WrongTurns::ToAnotherRoute, run_up: 2, joins_at: 4, spare: SPARE_BELOW, ..duel([sink(8, 1, LOW)], [crowd(180, MIDDLE), walks(1, 9, HIGH)]) }),
        ("through-the-crowd", "The shortest game goes through a crowd of dead ends, and its rival goes round it.",
            RacePlan { wrong_turns: WrongTurns::Trapped, run_up: 2, joins_at: 6, spare: SPARE_BELOW, ..duel([crowd(180, HIGH), walks(1, 2, LOW)], [creep(13, MIDDLE)]) }),
        ("no-dawdling", "A game can take 13 rolls but not 14, so a search for games of an exact length must try each.",
            RacePlan { wrong_turns: WrongTurns::Trapped, home: 14, spare: SPARE_BELOW, ..duel([hops(12, HIGH)], []) }),
        ("slip-roads", "The shortest game swings up and down, and wrong rolls lead to a rival that is one roll behind.",
            RacePlan { wrong_turns: WrongTurns::ToAnotherRoute, joins_at: 6, spare: SPARE_BELOW, ..duel([hops(28, Swinging)], [hops(35, FALLING)]) }),
        ("middle-way", "The shortest game creeps through the middle, and its rival goes above it and then below it.",
            RacePlan { wrong_turns: WrongTurns::Anywhere, joins_at: 2, spare: SPARE_BELOW, ..duel([creep(28, MIDDLE)], [crowd(120, HIGH), creep(28, LOW)]) }),
        ("six-routes", "Six routes part on the first roll, and the lowest wins by one.",
            RacePlan { wrong_turns: WrongTurns::ToAnotherRoute, rivals: vec![vec![creep(51, HIGH)]; 5], ..duel([sink(50, 1, LOW)], []) }),
    ]
}

/// A race with one rival, in which both routes end with a ladder to the goal.
fn duel<const W: usize, const R: usize>(winner: [Stage; W], rival: [Stage; R]) -> RacePlan {
    RacePlan {
        run_up: 1,
        winner: winner.into(),
        rivals: vec![rival.into()],
        home: 0,
        joins_at: 0,
        wrong_turns: WrongTurns::Back,
        spare: Spare { heights: [TOP; 2], unreachable_jumps: UnreachableJumps::None },
    }
}

fn with_unreachable_jumps(
    heights: [usize; 2],
    unreachable_jumps: UnreachableJumps,
    plan: RacePlan,
) -> RacePlan {
    RacePlan { spare: Spare { heights, unreachable_jumps }, ..plan }
}

fn several(times: usize, leg: Leg, heights: Heights) -> Stage {
    Stage { leg, times, heights }
}

/// One square up with each roll, by a snake.
fn creep(rolls: usize, heights: Heights) -> Stage {
    several(1, Leg::Up { rolls, stride: 1 }, heights)
}

fn sink(rolls: usize, stride: usize, heights: Heights) -> Stage {
    several(1, Leg::Down { rolls, stride }, heights)
}

fn walks(times: usize, rolls: usize, heights: Heights) -> Stage {
    several(times, Leg::Plain { rolls }, heights)
}

/// A jump to another place with each roll.
fn hops(rolls: usize, heights: Heights) -> Stage {
    walks(rolls, 1, heights)
}

fn crowd(width: usize, heights: Heights) -> Stage {
    several(1, Leg::Crowd { width }, heights)
}
