#![no_main]

snlgen::fuzz_boards!(snlgen::fuzzing::mapping_round_trips);
