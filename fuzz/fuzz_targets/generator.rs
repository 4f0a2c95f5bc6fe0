#![no_main]

use snlgen::fuzzing::{Order, wild_boards_meet_the_request};

libfuzzer_sys::fuzz_target!(|input: (Order, String)| wild_boards_meet_the_request(&input));
