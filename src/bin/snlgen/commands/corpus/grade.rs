//! `snlgen corpus grade`: score a test set, and check its answers.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use snlgen::internal::Site;

use crate::corpus::TestSet;
use crate::input::{Input, InputArgs};
use crate::status::Status;
use crate::{console, flags};

#[derive(Args, Debug)]
pub(crate) struct GradeArgs {
    /// Files or folders of boards, in any format that snlgen reads; - is standard input. A .ans or
    /// .out file beside one is checked too
    #[arg(value_name = "FILE_OR_DIR", required = true, value_hint = ValueHint::AnyPath)]
    files: Vec<PathBuf>,

    /// Grade only by the mistakes that show within a contest site's limits, and suggest only boards
    /// that it allows
    #[arg(long, value_parser = flags::site(), ignore_case = true)]
    site: Option<Site>,

    #[command(flatten)]
    input: InputArgs,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(args: &GradeArgs) -> anyhow::Result<Status> {
    let mut input = Input::new(args.input);
    let files = input.list(&args.files, |_| false)?;
    let set = TestSet::read(&files, args.site, &mut input)?;
    set.forbidden.iter().chain(&set.wrong_answers).for_each(console::note);
    console::print(&if args.json { format!("{}\n", set.json()) } else { set.text() })?;
    if set.hackerrank_allows_all && args.site.is_none() {
        console::note("If these tests are for a contest site, --site keeps to its limits.");
    }
    Ok(Status::of_check(set.passes()).max(input.status))
}
