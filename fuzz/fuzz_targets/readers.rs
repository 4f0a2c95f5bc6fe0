#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    snlgen::fuzzing::readers_round_trip(bytes);
    snlgen::fuzzing::no_board_is_lost(bytes);
});
