//! Every sentence that explains an answer, against the oracle.

use std::collections::BTreeSet;

use snlgen::internal::oracle::{self, NEVER};

use crate::support::{piped, records, snlgen};

/// A board by the oracle's tables, with squares counted from 1.
struct Facts {
    ends: Vec<usize>,
    to_go: Vec<u32>,
}

impl Facts {
    fn of(rows: &[Vec<i32>]) -> Self {
        let ends = oracle::ends(rows);
        let to_go = [vec![NEVER], oracle::rolls_to_go(&ends)].concat();
        Self { ends: [0].into_iter().chain(ends.iter().map(|end| end + 1)).collect(), to_go }
    }

    fn highest(&self, from: usize) -> usize {
        *self.ends[from + 1..].iter().take(6).max().unwrap()
    }

    /// "ladder" or "snake".
    fn kind(&self, square: usize) -> &str {
        assert_ne!(self.ends[square], square);
        if self.ends[square] > square { "ladder" } else { "snake" }
    }

    /// Every true way to begin a sentence about turning down the highest roll.
    /// The game goes on to the jump at `next_jump`.
    fn refusals(&self, from: usize, next_jump: usize) -> Vec<String> {
        let highest = self.highest(from);
        let landings = (from + 1..self.ends.len()).take(6).filter(|&at| self.ends[at] == highest);
        let words = |at| match at == highest {
            true => format!("Do not go to {at}"),
            false if at < highest && at < next_jump => format!("Pass the ladder at {at}"),
            false => format!("Avoid the {} at {at}", self.kind(at)),
        };
        landings.map(words).collect()
    }

    /// `left` is the rolls that the game has left after its own.
    fn reason(&self, from: usize, left: usize) -> String {
        match self.to_go[self.highest(from)] {
            NEVER => "it leaves no way to the goal.".to_owned(),
            rolls if rolls as usize == left => {
                "it is just as quick, but only puts off a decision.".to_owned()
            }
            rolls => format!("it leaves {rolls} rolls, not {left}."),
        }
    }

    /// `landings` are the game's, from this roll on.
    fn choice(&self, landings: &[usize]) -> String {
        let mut jumps = landings.iter().copied().filter(|&at| self.ends[at] != at);
        let at = jumps.next().unwrap();
        let behind = jumps.next().filter(|&next| self.ends[at] < next && next < at);
        let purpose =
            behind.map(|next| format!(", to get behind the {} at {next}", self.kind(next)));
        format!("Take the {} at {at} instead{}.", self.kind(at), purpose.unwrap_or_default())
    }

    /// Whether some shortest game from a square never turns down the highest roll.
    fn is_greedy_best(&self, from: usize) -> bool {
        let next = self.highest(from);
        self.to_go[next] < self.to_go[from] && (self.to_go[next] == 0 || self.is_greedy_best(next))
    }
}

#[test]
fn every_sentence_is_true_of_its_board() {
    let requests = ["--stars 1..5 --each 6", "-n 4..9 -d 2..14 --style wild --each 40"];
    let boards = requests.map(|request| snlgen(&format!("{request} --seed 1")).ok()).concat();
    // From the top of the first ladder, every roll leads back to 20.
    let trap = piped(
        "solve",
        r#"{"size":6,"jumps":[[2,20],[8,30],[21,20],[22,20],[23,20],[24,20],[25,20],[26,20]]}"#,
    );
    let boards = boards + &trap.ok();
    let answers = piped("solve --stars --answers -f text", &boards).ok();
    let records = records(&piped("solve --stars", &boards).ok());
    assert_eq!(answers.split_terminator("\n\n").count(), records.len());
    let mut forms = BTreeSet::new();
    for (record, answer) in records.iter().zip(answers.split_terminator("\n\n")) {
        let field = |key: &str| serde_json::from_value::<Vec<usize>>(record[key].clone()).unwrap();
        let facts = Facts::of(&serde_json::from_value::<Vec<_>>(record["board"].clone()).unwrap());
        let (path, dice) = (field("path"), field("dice"));
        let landings = Vec::from_iter(path.iter().zip(dice).map(|(from, die)| from + die));
        let mut said = answer
            .lines()
            .skip_while(|line| !line.starts_with("A shortest"))
            .skip(1 + landings.len());
        let mut say = || {
            let sentence = said.next().unwrap().trim();
            assert!(sentence.len() <= 78, "{sentence}");
            let clauses =
                sentence.split(": ").map(|it| it.replace(|ch: char| ch.is_ascii_digit(), ""));
            forms.extend(clauses);
            sentence
        };
        let (mut decisions, mut is_leg_counted) = (0, false);
        for (roll, stops) in path.windows(2).enumerate() {
            let is_decision = stops[1] != facts.highest(stops[0]) && !is_leg_counted;
            is_leg_counted = (is_leg_counted || is_decision) && stops[1] == landings[roll];
            decisions += usize::from(is_decision);
            if is_decision && decisions <= 6 {
                let (refusal, reason) = say().split_once(": ").unwrap();
                let refusal = refusal.strip_prefix(&format!("({}) ", roll + 1)).unwrap();
                let next_jump = *landings[roll..].iter().find(|&&at| facts.ends[at] != at).unwrap();
                assert!(
                    facts.refusals(stops[0], next_jump).iter().any(|it| it == refusal),
                    "{answer}"
                );
                assert_eq!(reason, facts.reason(stops[0], landings.len() - roll - 1), "{answer}");
                assert!(!facts.is_greedy_best(stops[0]), "{answer}");
                assert_eq!(say(), facts.choice(&landings[roll..]), "{answer}");
            }
        }
        match decisions {
            0 => assert!(say().starts_with("No decisions") && facts.is_greedy_best(1), "{answer}"),
            7.. => assert_eq!(say(), format!("Further decisions: {}.", decisions - 6)),
            _ => {}
        }
        let goal = facts.ends.len() - 1;
        let mut greedy =
            std::iter::successors(Some(1), |&at| (at < goal).then(|| facts.highest(at)))
                .take(goal + 1);
        match greedy.position(|at| at == goal) {
            Some(rolls) => assert_eq!(say(), format!("Greedy play takes {rolls} rolls.")),
            None => assert!(say().ends_with("never finishes."), "{answer}"),
        }
        assert_eq!(said.next(), None);
    }
    let expected = [
        "Pass the ladder",
        "Avoid the ladder",
        "Avoid the snake",
        "Do not go",
        "it leaves  rolls",
        "it leaves no",
        "it is just",
        "Take the ladder",
        "behind the ladder",
        "behind the snake",
        "snake at  instead.",
        "Further",
    ];
    for form in expected {
        assert!(forms.iter().any(|it| it.contains(form)), "no board gave {form:?}");
    }
}
