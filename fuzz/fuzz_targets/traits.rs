#![no_main]

snlgen::fuzz_boards!(snlgen::fuzzing::traits_agree_with_the_oracle);
