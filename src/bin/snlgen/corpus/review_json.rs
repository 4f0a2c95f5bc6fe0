//! A test set's review, for programs.

use serde_json::{Value, json};
use snlgen::internal::answer_number;
use snlgen::internal::format::Format;
use snlgen::internal::harness::{Criterion, FoundBoard};
use snlgen::{Board, min_rolls};

use super::against::Trial;
use super::review::Review;
use crate::judge::Verdict;

impl Review {
    pub(crate) fn json(&self) -> Value {
        let (set, grade, faults) = (&self.set, &self.set.grade, &self.set.faults);
        let record = |board: &Board, name: &str, why: &str| {
            let rolls = answer_number(min_rolls(board));
            json!({ "name": name, "why": why, "board": board.to_rows(), "rolls": rolls })
        };
        let add = self.additions.iter().map(|(suggestion, fails)| {
            let case = &suggestion.case;
            let mut record = record(&case.board, &case.name, &case.why);
            (record["exposes"], record["fails"]) = (json!(suggestion.exposes), json!(fails));
            record
        });
        let missed = grade.missed.iter().map(|Criterion { mistake, .. }| {
            let mut suggestions = self.additions.iter().map(|(suggestion, _)| suggestion);
            let suggestion = suggestions.find(|it| it.exposes.contains(&mistake.name));
            record(&suggestion.expect("each miss has one").case.board, mistake.name, mistake.wrong)
        });
        let exposed = Vec::from_iter(grade.exposed.iter().map(|criterion| criterion.mistake.name));
        let solutions = self.trials.all.iter().map(|it| self.solution_json(it));
        let idle = Vec::from_iter(self.idle_tests.iter().map(|&index| &set.tests[index].name));
        json!({
            "boards": grade.boards, "sizes": grade.sizes, "answers": grade.answers,
            "mistakes": grade.out_of(), "exposed": exposed,
            "missed": Value::from_iter(missed), "add": Value::from_iter(add),
            "valid": faults.all().next().is_none(), "format": set.format.map(Format::name),
            "test_files": set.test_files, "answer_files": set.answer_files,
            "malformed": faults.malformed, "wrong_answers": faults.wrong_answers,
            "unpaired": faults.unpaired, "forbidden": faults.forbidden, "notes": self.notes(),
            "solutions": Value::from_iter(solutions), "add_nothing": idle,
        })
    }

    fn solution_json(&self, trial: &Trial) -> Value {
        let (obstacle, detail) = trial.obstacle().unzip();
        let (result, board) = match &trial.found {
            None => (obstacle.map_or("caught", Verdict::name), None),
            Some(FoundBoard::Found(board)) => ("gets-through", Some(board.to_rows())),
            Some(FoundBoard::Flaky) => ("gets-through", None),
            Some(FoundBoard::Nothing) => ("may-be-right", None),
        };
        let tests = self.set.tests.iter().zip(&trial.verdicts);
        let failed = tests.filter(|&(_, &verdict)| verdict != Verdict::Accepted);
        let fails = failed.map(|(test, verdict)| json!({ "test": test.name, "verdict": verdict }));
        json!({
            "file": trial.name, "result": result, "fails": Value::from_iter(fails),
            "board": board, "detail": detail,
        })
    }
}
