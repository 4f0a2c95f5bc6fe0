//! The `snlgen` command.

// Plumbing, which knows nothing of the game.
mod cleanup;
mod console;
mod parallel;
mod status;

// From here on, each group uses only those above it.
mod flags;

mod draw;
mod input;

mod judge;
mod output;

mod classroom;
mod corpus;
mod init;

mod commands;

fn main() -> std::process::ExitCode {
    commands::run()
}
