#![no_main]

snlgen_fuzz::board_target!(snlgen_fuzz::solver_agrees_with_the_oracle);
