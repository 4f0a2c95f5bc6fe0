#![no_main]

snlgen::fuzz_boards!(snlgen::fuzzing::solver_agrees_with_the_oracle);
