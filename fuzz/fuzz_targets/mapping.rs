#![no_main]

snlgen::fuzz_boards!(snlgen_fuzz::mapping_round_trips);
