//! A released style is frozen. If one of these fails, users' seeds have changed: undo the change,
//! or make it a new style. Only a break that the changelog lists may change a number here.

use snlgen::{Level, Request, Style, Trait};

use crate::support::{fingerprint, puzzles, request};

fn pinned(request: Request, rounds: usize) -> u64 {
    fingerprint(puzzles(&request, 42, rounds).map(|puzzle| puzzle.board))
}

#[test]
fn the_classic_style_is_frozen() {
    let classic = |sizes, difficulties| request(sizes, difficulties, Style::Classic);
    let tricky = |difficulties| {
        classic("10", difficulties).require(Trait::Unique).require(Trait::GreedyFails)
    };
    let found = [
        pinned(classic("2..6", "1..max,unreachable"), 2),
        pinned(classic("10", "1..max,unreachable"), 1),
        pinned(classic("13,20", "2,20,unreachable"), 1),
        pinned(tricky("4,7,10").require(Trait::Snake), 1),
        pinned(tricky("3..12"), 1),
    ];
    let expected = [
        0x7b62_1d1d_b7ad_ea0b,
        0xcb82_a105_bd11_3ec2,
        0x11b2_3ca7_48ab_2ff5,
        0xc61e_9abf_e6b7_91cc,
        0x61be_2372_7d37_ced2,
    ];
    assert_eq!(found, expected);
}

#[test]
fn the_wild_style_is_frozen() {
    let wild = |sizes, difficulties| request(sizes, difficulties, Style::Wild);
    let found = [
        pinned(wild("2..8", "1..max,unreachable"), 4),
        pinned(wild("10,15,20", "1,2,7,30,90,max,unreachable"), 8),
        pinned(wild("10", "4..12").require(Trait::Snake).require(Trait::Unique), 1),
    ];
    assert_eq!(
        found,
        [0xeadb_870f_7001_1d22, 0xb2f0_5643_97d4_b25e, 0xa964_055b_bfab_50f8],
        "{found:#x?}"
    );
}

#[test]
fn exhaustive_both_styles_are_frozen_over_their_whole_range() {
    let found = [Style::Classic, Style::Wild]
        .map(|style| pinned(request("2..20", "1..max,unreachable", style), 3));
    assert_eq!(found, [0x0b79_e716_2a5b_fbba, 0xe1b5_6ebe_e210_6b79]);
}

#[test]
fn the_shuffle_and_the_counts_are_frozen() {
    let found = [
        pinned(request("4..6", "1..max,unreachable", Style::Wild).shuffle(), 2),
        pinned(request("3", "2", Style::Classic).require(Trait::Unique), 3),
        pinned(Request::new("1..max,unreachable").unwrap().snakes(0..=15).ladders(0..=15), 2),
        pinned(Request::default().size_range(4..=20).unwrap().snakes(2..=2), 1),
    ];
    assert_eq!(
        found,
        [
            0x5fae_8d6f_abfe_2213,
            0x5e0a_943c_d761_7020,
            0x1e66_018e_ec9e_91aa,
            0xe556_345c_c04d_e19f,
        ],
        "{found:#x?}"
    );
}

#[test]
fn the_default_request_is_frozen() {
    assert_eq!(pinned(Request::default().size_range(4..=12).unwrap(), 4), 0xd6ab_06ed_b116_29f9);
}

#[test]
fn the_stars_are_frozen() {
    let rated = || Request::default().stars(1..=5);
    let found = [
        pinned(rated().each(3).shuffle(), 9),
        pinned(rated().size_range(5..=20).unwrap(), 8),
        pinned(Request::rolls(2..=15).stars(2..=4).require(Trait::Snake).ladders(4..=15), 4),
        pinned(Request::from(Level::Hard).level(Level::Easy).each(2).ladders(3..=9), 6),
    ];
    assert_eq!(
        found,
        [
            0xff15_291f_1a39_8e7d,
            0xf092_1038_7bae_5d1f,
            0x5db7_5250_3677_8675,
            0x9489_654b_f78d_96ae
        ],
        "{found:#x?}"
    );
}
