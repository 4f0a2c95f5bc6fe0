#![no_main]

use snlgen_fuzz::{RequestInput, classic_boards_meet_the_request};

snlgen_fuzz::target!(|input: RequestInput| classic_boards_meet_the_request(&input));
