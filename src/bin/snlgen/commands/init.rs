//! `snlgen init`: set up a Rust crate to test and fuzz its solver.

use clap::{ArgGroup, Args, ValueHint};

use crate::init::{FUZZ, Plan, Source};
use crate::{console, input};

#[derive(Args, Debug)]
#[command(group = ArgGroup::new("source").required(true))]
pub(super) struct InitArgs {
    /// The solver's path in your library, such as Solution::snakes_and_ladders, or a closure that
    /// calls it
    function: String,
    /// Take snlgen from this Git repository
    #[arg(long, value_name = "URL", value_hint = ValueHint::Url, group = "source")]
    git: Option<String>,
    /// Take snlgen from this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath, group = "source")]
    path: Option<String>,
}

pub(super) fn run(InitArgs { function, git, path }: &InitArgs) -> anyhow::Result<String> {
    let source = git.as_deref().map(Source::Git).or(path.as_deref().map(Source::Path));
    let plan = Plan::new(function, &source.expect("clap requires one"))?;
    let mut summary = String::new();
    for (file, _) in &plan.files {
        let done = if file.exists() { "Added to" } else { "Created " };
        summary += &format!("{done} {}\n", input::name(file));
    }
    plan.write()?;
    if plan.files.is_empty() {
        summary += "Every file is there already.\n";
    }
    if path.is_some() {
        console::note("On GitHub, --path works only if that folder is in your repository.");
    }
    Ok(format!(
        "{summary}
Next, run the test. A wrong solver fails it, with a small board:
  cargo test

To fuzz, install cargo-fuzz once, and run the target:
  cargo install cargo-fuzz --locked
  {FUZZ} -- -max_total_time=60

Commit these files and push them, and GitHub runs both.
"
    ))
}
