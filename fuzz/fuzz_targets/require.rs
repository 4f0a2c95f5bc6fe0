#![no_main]

use snlgen::fuzzing::{TraitRequestInput, required_traits_are_found};

libfuzzer_sys::fuzz_target!(|input: TraitRequestInput| required_traits_are_found(&input));
