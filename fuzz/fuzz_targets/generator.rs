#![no_main]

use snlgen_fuzz::{RequestInput, wild_boards_meet_the_request};

libfuzzer_sys::fuzz_target!(|input: (RequestInput, String)| wild_boards_meet_the_request(&input));
