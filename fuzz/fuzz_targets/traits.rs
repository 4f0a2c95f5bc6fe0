#![no_main]

snlgen_fuzz::board_target!(snlgen_fuzz::traits_agree_with_the_oracle);
