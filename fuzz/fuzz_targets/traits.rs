#![no_main]

snlgen::fuzz_boards!(snlgen_fuzz::traits_agree_with_the_oracle);
