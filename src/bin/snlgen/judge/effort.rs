//! How many boards a solution is run on. Nothing here depends on a clock unless the user gives a time.

use std::time::Duration;

use snlgen::Board;
use snlgen::internal::Site;
use snlgen::internal::harness::{BOARDS_PER_PASS, Budget, Search, corpus_for};

/// Boards in all for a lone function. One in a class meets a single pass of the generated ones.
const FOR_A_FUNCTION: usize = 20_000;
/// Generated inputs for a whole program, which starts afresh for each.
const FOR_A_PROGRAM: usize = 1_000;
const FOR_A_PROGRAM_IN_A_CLASS: usize = 250;

/// What the user has asked for.
pub(crate) struct Effort {
    pub(crate) site: Option<Site>,
    /// The user's own boards, which come first.
    pub(crate) own_boards: Vec<Board>,
    pub(crate) is_class: bool,
    pub(crate) count: Option<usize>,
    pub(crate) time: Option<Duration>,
    pub(crate) shrink_time: Option<Duration>,
    pub(crate) seed: u64,
}

impl Effort {
    /// `boards_per_input` is how many boards a whole program reads at once, and `None` for a function.
    pub(crate) fn search(&self, boards_per_input: Option<usize>) -> Search {
        let corpus = corpus_for(self.site).iter().map(|case| &case.board);
        let fixed_boards = Vec::from_iter(self.own_boards.iter().chain(corpus).cloned());
        let one_pass = fixed_boards.len() + BOARDS_PER_PASS;
        let inputs = if self.is_class { FOR_A_PROGRAM_IN_A_CLASS } else { FOR_A_PROGRAM };
        let max_boards = match (self.count, self.time, boards_per_input) {
            (Some(count), ..) => count,
            (_, Some(_), _) => usize::MAX,
            (.., Some(each)) => fixed_boards.len() + each * inputs,
            _ if self.is_class => one_pass,
            _ => one_pass.max(FOR_A_FUNCTION),
        };
        // `--time` is for a solution that is too slow for counted budgets.
        let budget = |cost, seconds| match self.time {
            None => Budget::Cost(cost),
            Some(_) => Budget::Time(Duration::from_secs(seconds)),
        };
        Search {
            site: self.site,
            fixed_boards,
            seed: self.seed,
            max_boards,
            generate_time: self.time.unwrap_or(Duration::MAX),
            shrink_budget: self.shrink_time.map_or(budget(20_000, 5), Budget::Time),
            explain_budget: budget(40_000, 10),
        }
    }
}
