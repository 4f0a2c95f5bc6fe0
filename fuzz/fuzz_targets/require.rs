#![no_main]

use snlgen_fuzz::{TraitRequestInput, required_traits_are_found};

snlgen_fuzz::target!(|input: TraitRequestInput| required_traits_are_found(&input));
