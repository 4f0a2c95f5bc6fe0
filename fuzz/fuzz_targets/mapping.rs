#![no_main]

libfuzzer_sys::fuzz_target!(|board: snlgen::Board| snlgen::fuzzing::mapping_round_trips(&board));
