#![no_main]

use snlgen_fuzz::{TraitRequestInput, required_traits_are_found};

libfuzzer_sys::fuzz_target!(|input: TraitRequestInput| required_traits_are_found(&input));
