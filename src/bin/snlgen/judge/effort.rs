//! How many boards a solution is run on, and for how long.

use std::time::Duration;

use snlgen::Board;
use snlgen::internal::Site;
use snlgen::internal::harness::{BOARDS_PER_PASS, Budget, Search, corpus_for};

const DEFAULT_BOARDS: usize = 20_000;
const DEFAULT_TIME: Duration = Duration::from_secs(10);
const EXPLAIN_TIME: Duration = Duration::from_secs(10);

/// What the user has asked for.
pub(crate) struct Effort {
    pub(crate) count: Option<u64>,
    pub(crate) time: Option<Duration>,
    pub(crate) shrink_time: Duration,
    pub(crate) seed: u64,
}

impl Effort {
    /// The search for a lone solution, which tries `own_boards` first.
    pub(crate) fn for_one(self, site: Option<Site>, own_boards: Vec<Board>) -> Search {
        self.search(site, own_boards, DEFAULT_BOARDS)
    }

    /// The same for each solution of a class, with fewer boards by default.
    pub(crate) fn for_a_class(self, site: Option<Site>, own_boards: Vec<Board>) -> Search {
        self.search(site, own_boards, 0)
    }

    /// By default it runs `default_boards`, or one whole pass through the generated boards if that is more.
    fn search(self, site: Option<Site>, own_boards: Vec<Board>, default_boards: usize) -> Search {
        let mut fixed_boards = own_boards;
        fixed_boards.extend(corpus_for(site).iter().map(|case| case.board.clone()));
        let one_pass = fixed_boards.len() + BOARDS_PER_PASS;
        let count = self.count.map(|count| count.try_into().unwrap_or(usize::MAX));
        let (max_boards, generate_time) = match (count, self.time) {
            (None, None) => (default_boards.max(one_pass), DEFAULT_TIME),
            (count, time) => (count.unwrap_or(usize::MAX), time.unwrap_or(Duration::MAX)),
        };
        let (seed, shrink_budget) = (self.seed, Budget::Time(self.shrink_time));
        Search {
            site,
            fixed_boards,
            seed,
            max_boards,
            generate_time,
            shrink_budget,
            explain_time: EXPLAIN_TIME,
        }
    }
}
