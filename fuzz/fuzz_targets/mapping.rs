#![no_main]

snlgen_fuzz::board_target!(snlgen_fuzz::mapping_round_trips);
