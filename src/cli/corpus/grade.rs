//! `snlgen corpus grade`: score a test set, and check its answers.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use clap::{Args, ValueHint};
use serde_json::{Value, json};

use super::answers;
use crate::cli::input::{self, Input, InputArgs};
use crate::cli::status::Status;
use crate::cli::{console, values};
use crate::corpus::catalogue::MISTAKES;
use crate::corpus::grade::{Criterion, Grade, Suggestion};
use crate::site::Site;
use crate::solve::{answer_number, min_rolls};
use crate::text::{STRONG, boards, counted, runs};

#[derive(Args, Debug)]
pub(crate) struct GradeArgs {
    /// Files or folders of boards, in any format that snlgen reads; - is standard input. A .ans or
    /// .out file beside one is checked too
    #[arg(value_name = "FILE_OR_DIR", required = true, value_hint = ValueHint::AnyPath)]
    files: Vec<PathBuf>,

    /// Grade only by the mistakes that show within a contest site's limits, and suggest only boards
    /// that it allows
    #[arg(long, value_parser = values::site(), ignore_case = true)]
    site: Option<Site>,

    #[command(flatten)]
    input: InputArgs,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

/// All that is known of a test set.
struct TestSet {
    grade: Grade,
    answer_files: u64,
    /// What is wrong in the answer files.
    wrong_answers: Vec<String>,
    /// Why the site forbids some of the boards, which then count for nothing.
    forbidden: Vec<String>,
    /// HackerRank allows all that Baekjoon does, so this tells a set for either site.
    hackerrank_allows_all: bool,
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
    let is_sound = set.wrong_answers.is_empty() && set.forbidden.is_empty();
    Ok(Status::of_check(is_sound && set.grade.missed.is_empty()).max(input.status))
}

impl TestSet {
    fn read(files: &[PathBuf], site: Option<Site>, input: &mut Input) -> anyhow::Result<Self> {
        let answers_of: HashMap<&PathBuf, Vec<PathBuf>> =
            files.iter().map(|file| (file, answers::beside(file))).collect();
        // A pattern such as `tests/*` names the answer files too, and perhaps a file twice.
        let mut seen: HashSet<&PathBuf> = answers_of.values().flatten().collect();
        let inputs = Vec::from_iter(files.iter().filter(|&file| seen.insert(file)).cloned());

        let (mut grade, mut forbidden) = (Grade::new(site), Vec::new());
        let mut hackerrank_allows_all = true;
        let mut right: HashMap<PathBuf, Vec<i64>> = HashMap::new();
        input.read(&inputs, |entry, file| {
            let right = right.entry(file.to_owned()).or_default();
            right.push(answer_number(min_rolls(&entry.board)));
            hackerrank_allows_all = hackerrank_allows_all && Site::HackerRank.allows(&entry.board);
            match site.map(|site| site.check(&entry.board)) {
                Some(Err(rule)) => forbidden.push(format!(
                    "{}: board {} is not graded: {rule}",
                    input::name(file),
                    right.len()
                )),
                _ => grade.add(&entry.board),
            }
            Ok(())
        })?;

        let (mut answer_files, mut wrong_answers) = (0, Vec::new());
        for (file, right) in inputs.iter().filter_map(|file| right.get_key_value(file)) {
            for answer_file in &answers_of[file] {
                answer_files += 1;
                wrong_answers.extend(answers::faults(answer_file, file, right)?);
            }
        }
        if answer_files > 0 {
            for file in inputs.iter().filter(|file| answers_of[file].is_empty()) {
                console::note(format_args!(
                    "{} has no .ans or .out file to check.",
                    input::name(file)
                ));
            }
        }
        Ok(Self { grade, answer_files, wrong_answers, forbidden, hackerrank_allows_all })
    }

    fn text(&self) -> String {
        let missed = |Criterion { mistake, .. }: &Criterion| {
            format!("Missed {STRONG}{}{STRONG:#}: {}\n", mistake.name, mistake.wrong)
        };
        let add = |Suggestion { case, exposes }: &Suggestion| {
            let (board, exposes) = (&case.board, exposes.join(", "));
            let rolls = answer_number(min_rolls(board));
            format!("{STRONG}Add{STRONG:#} {board} (answer {rolls})\nIt exposes {exposes}.\n")
        };
        let mut paragraphs = vec![String::from_iter(self.grade.missed.iter().map(missed))];
        paragraphs.extend(self.grade.suggestions().iter().map(add).chain([self.summary()]));
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        paragraphs.join("\n")
    }

    fn summary(&self) -> String {
        let grade = &self.grade;
        let (found, known) = (grade.exposed.len(), grade.out_of());
        let or_none = |list: String| if list.is_empty() { "none".to_owned() } else { list };
        let files = counted(self.answer_files, "answer file");
        let checked = match (self.answer_files, self.wrong_answers.len() as u64) {
            (0, _) => files,
            (_, 0) => format!("{files}, with no wrong answer"),
            (_, faults) => format!("{files}, {STRONG}with {}{STRONG:#}", counted(faults, "fault")),
        };
        let mut lines = vec![
            format!("Exposed: {}", or_none(names(&grade.exposed).join(", "))),
            format!("Sizes:   {}", or_none(runs(grade.sizes.iter().copied()))),
            format!("Answers: {}", or_none(runs(grade.answers.iter().copied()))),
            format!("Checked: {checked}"),
        ];
        if let Some(site) = grade.site {
            let (all, forbidden) = (MISTAKES.len(), self.forbidden.len() as u64);
            let hidden = all - known;
            lines.push(format!(
                "Site:    {site}'s limits hide {hidden} of the {all} known mistakes"
            ));
            if forbidden > 0 {
                lines.push(format!(
                    "         {STRONG}They forbid {} here{STRONG:#}",
                    boards(forbidden)
                ));
            }
        }
        lines.push(format!(
            "{STRONG}Grade:   {found} of {known} known mistakes ({}%), from {}{STRONG:#}\n",
            100 * found / known,
            boards(grade.boards)
        ));
        lines.join("\n")
    }

    fn json(&self) -> Value {
        let (grade, suggestions) = (&self.grade, self.grade.suggestions());
        let record = |Suggestion { case, .. }: &Suggestion, name: &str, why: &str| {
            let rolls = answer_number(min_rolls(&case.board));
            json!({ "name": name, "why": why, "board": case.board.to_rows(), "rolls": rolls })
        };
        let add = suggestions.iter().map(|suggestion| {
            let mut record = record(suggestion, &suggestion.case.name, &suggestion.case.why);
            record["exposes"] = json!(suggestion.exposes);
            record
        });
        let missed = grade.missed.iter().map(|Criterion { mistake, .. }| {
            let exposes_it = |suggestion: &&Suggestion| suggestion.exposes.contains(&mistake.name);
            let suggestion =
                suggestions.iter().find(exposes_it).expect("each miss has a suggestion");
            record(suggestion, mistake.name, mistake.wrong)
        });
        json!({
            "boards": grade.boards, "sizes": grade.sizes, "answers": grade.answers,
            "mistakes": grade.out_of(), "exposed": names(&grade.exposed),
            "missed": Value::from_iter(missed), "add": Value::from_iter(add),
            "answer_files": self.answer_files, "wrong_answers": self.wrong_answers,
            "forbidden": self.forbidden,
        })
    }
}

fn names(mistakes: &[Criterion]) -> Vec<&'static str> {
    mistakes.iter().map(|criterion| criterion.mistake.name).collect()
}
