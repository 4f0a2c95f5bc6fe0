//! The Rust half of `fuzz/keep-crash`: reads a crash on standard input, and prints its shrunk record.

use std::error::Error;
use std::io::{self, Read};
use std::{env, panic};

use snlgen_fuzz::crash;

fn main() -> Result<(), Box<dyn Error>> {
    let (name, mut bytes) = (env::args().nth(1).ok_or("give the board a name")?, Vec::new());
    io::stdin().read_to_end(&mut bytes)?;
    // Shrinking causes thousands of panics.
    panic::set_hook(Box::new(|_| {}));
    let record = crash::record(&bytes, &name, crash::all_board_checks);
    println!(
        "{}",
        record.ok_or("this code passes the crash's board; keep a crash before you mend it")?
    );
    Ok(())
}
