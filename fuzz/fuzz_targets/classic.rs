#![no_main]

use snlgen::fuzzing::{Order, classic_boards_meet_the_request};

libfuzzer_sys::fuzz_target!(|order: Order| classic_boards_meet_the_request(&order));
