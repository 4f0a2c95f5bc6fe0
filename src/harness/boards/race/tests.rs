use super::plan::Stage;
use super::*;
use crate::board::MAX_SIZE;
use crate::harness::boards::mix::sampler;
use crate::oracle;

fn rolls_of(route: &[Stage]) -> usize {
    route.iter().map(|stage| stage.leg.rolls() * stage.times).sum()
}

/// The winner takes the rolls that its plan gives it. With the jump into it cut, the game is
/// longer: as long as the best rival, unless a wrong turn offers a better way.
fn assert_is_won_as_planned(size: usize, plan: &RacePlan, seed: u64) {
    let mut board = build(size, plan, &mut sampler(seed, size));
    let winner = plan.run_up + rolls_of(&plan.winner) + plan.joins_at;
    let rival =
        plan.rivals.iter().map(|rival| plan.run_up + rolls_of(rival) + plan.home).min().unwrap();
    assert!(winner < rival, "{plan:?}");
    assert_eq!(oracle::min_rolls(&board.to_rows()), Some(winner as u32), "{plan:?}");

    let game = crate::shortest_game(&board).unwrap();
    let fork = plan.run_up - 1;
    board.set_jump(game.path()[fork] + game.dice()[fork], 1);
    let without = oracle::min_rolls(&board.to_rows()).unwrap() as usize;
    let expected = if plan.wrong_turns == WrongTurns::Back { rival } else { winner + 1 }..=rival;
    assert!(expected.contains(&without), "{without} rolls without the winner in {plan:?}");
}

#[test]
fn the_winner_of_a_random_race_wins_and_a_rival_finishes_without_it() {
    for size in MIN_RACE_SIZE..=MAX_SIZE {
        for seed in 0..100 {
            assert_is_won_as_planned(size, &RacePlan::random(size, &mut sampler(seed, 0)), seed);
        }
    }
}
