#![no_main]

snlgen::fuzz_boards!(snlgen_fuzz::solver_agrees_with_the_oracle);
