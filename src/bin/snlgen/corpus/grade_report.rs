//! A test set's grade, as text and as JSON.

use serde_json::{Value, json};
use snlgen::internal::answer_number;
use snlgen::internal::harness::{Criterion, MISTAKES, Suggestion};
use snlgen::internal::text::{STRONG, boards, counted, runs};
use snlgen::min_rolls;

use super::test_set::TestSet;

impl TestSet {
    pub(crate) fn text(&self) -> String {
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

    pub(crate) fn json(&self) -> Value {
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
