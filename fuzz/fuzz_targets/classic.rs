#![no_main]

use snlgen_fuzz::{RequestInput, classic_boards_meet_the_request};

libfuzzer_sys::fuzz_target!(|input: RequestInput| classic_boards_meet_the_request(&input));
