#![no_main]

use snlgen_fuzz::{RequestInput, wild_boards_meet_the_request};

snlgen_fuzz::target!(|input: (RequestInput, String)| wild_boards_meet_the_request(&input));
