#![no_main]

libfuzzer_sys::fuzz_target!(|board: snlgen::Board| snlgen::fuzzing::solver_agrees_with_the_oracle(
    &board
));
