#![no_main]

snlgen::fuzz_boards!(snlgen::fuzzing::stars_agree_with_the_oracle);
