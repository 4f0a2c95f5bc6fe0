#![no_main]

snlgen_fuzz::target!(|bytes: &[u8]| {
    snlgen_fuzz::readers_round_trip(bytes);
    snlgen_fuzz::no_board_is_lost(bytes);
});
