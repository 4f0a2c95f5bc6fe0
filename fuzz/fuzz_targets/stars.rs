#![no_main]

snlgen::fuzz_boards!(snlgen_fuzz::stars_agree_with_the_oracle);
