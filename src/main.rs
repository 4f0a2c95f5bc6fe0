//! The `snlgen` command.

fn main() -> std::process::ExitCode {
    snlgen::cli::run()
}
