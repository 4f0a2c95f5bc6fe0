#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| snlgen::fuzzing::generator_meets_the_request(bytes));
