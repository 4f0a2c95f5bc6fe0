//! The command line. Each command turns its flags into calls.

mod corpus;
mod generate;
mod init;
mod judge;
mod manual;
mod mark;
mod solutions;
mod solve;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::console;
use crate::status::Status;

/// What `snlgen` alone prints. It fits a terminal of 80 x 24.
const INTRODUCTION: &str = "\
snlgen makes Snakes and Ladders puzzles (LeetCode 909), and tests solvers.

Make puzzle sets:
  snlgen --difficulty 7                         a board that takes 7 rolls
  snlgen --stars 1..5 --each 4 -o booklet.pdf   twenty puzzles, easiest first
  snlgen solve boards.txt                       solve boards of your own

Test a solver, here or in CI:
  snlgen init FUNCTION --git URL                test and fuzz your Rust crate
  snlgen judge solution.py                      the smallest board that it fails

Make a regression corpus:
  snlgen corpus build --tests cases             tests that expose known mistakes
  snlgen corpus grade cases                     validate and score a test set

For all commands and flags, run snlgen --help or snlgen COMMAND --help.
";

const EXAMPLES: &str = "\
Examples:
  snlgen --difficulty 7                         a board that takes 7 rolls
  snlgen --stars 1..5 --each 4 -o booklet.pdf   twenty puzzles, easiest first
  snlgen -d 7 --snakes 8 --ladders 10           exactly 8 snakes and 10 ladders
  snlgen -n 2..20 -d 1..max --style wild        every size at every difficulty
  snlgen --stars 1..4 --roster class.csv --split pages --key key.jsonl
  snlgen mark key.jsonl handed-in               a page each, and their marks
  snlgen --stars 3 -c 4 -o puzzles.html         puzzles to play in a browser
  snlgen solve --stars boards.txt               solve and rate pasted boards
  snlgen judge solution.py                      the smallest board that it fails
  snlgen corpus build --tests tests             tests that expose known mistakes

Exit codes: 0 fine, 1 a check failed, 2 trouble.";

/// Snakes and Ladders (LeetCode 909) puzzles from one to five stars, a solver, and a judge
#[derive(Debug, Parser)]
#[command(
    name = "snlgen",
    version,
    after_help = EXAMPLES,
    args_conflicts_with_subcommands = true,
    subcommand_negates_reqs = true,
    max_term_width = 100
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    generate: generate::GenerateArgs,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Score boards and write them in any format; exit 1 if a stored answer is wrong
    Solve(solve::SolveArgs),
    /// Give the Rust crate in this folder a test, a fuzz target and a workflow for its solver
    Init(init::InitArgs),
    /// Find the smallest board that a solution gets wrong, and name its mistake
    Judge(Box<judge::JudgeArgs>),
    /// Mark students' roll counts and dice; exit 1 unless all are right
    Mark(mark::MarkArgs),
    /// Build the regression corpus, or grade a test set
    #[command(subcommand)]
    Corpus(corpus::CorpusCommand),
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the man page
    Man,
}

pub(crate) fn run() -> ExitCode {
    let status = dispatch().unwrap_or_else(|error| {
        if console::is_closed_pipe(&error) {
            return Status::Success;
        }
        console::error(format_args!("{error:#}"));
        Status::Error
    });
    ExitCode::from(status as u8)
}

fn dispatch() -> anyhow::Result<Status> {
    if std::env::args_os().len() < 2 {
        console::print(INTRODUCTION)?;
        return Ok(Status::Success);
    }
    let cli = Cli::parse();
    let text = match cli.command {
        None => return generate::run(&cli.generate),
        Some(Command::Solve(args)) => return solve::run(&args),
        Some(Command::Judge(args)) => return judge::run(&args),
        Some(Command::Mark(args)) => return mark::run(&args),
        Some(Command::Corpus(command)) => return corpus::run(command),
        Some(Command::Init(args)) => init::run(&args)?,
        Some(Command::Man) => manual::render(Cli::command())?,
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "snlgen", &mut script);
            String::from_utf8(script)?
        }
    };
    console::print(&text)?;
    Ok(Status::Success)
}
