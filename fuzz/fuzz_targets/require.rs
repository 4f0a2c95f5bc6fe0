#![no_main]

use snlgen::fuzzing::{TraitOrder, required_traits_are_found};

libfuzzer_sys::fuzz_target!(|order: TraitOrder| required_traits_are_found(&order));
