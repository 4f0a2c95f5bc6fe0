//! How many boards a solution meets, and for how long.

use std::time::Duration;

use snlgen::Board;
use snlgen::internal::Site;
use snlgen::internal::harness::{BOARDS_FOR_EVERY_ANSWER, Budget, Search, corpus_for};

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
    /// The search that tries `own_boards` first. By default, each solution of a class meets just enough
    /// boards to include every roll count, and a lone solution meets more.
    pub(crate) fn search(
        self,
        site: Option<Site>,
        own_boards: Vec<Board>,
        is_class: bool,
    ) -> Search {
        let mut listed = own_boards;
        listed.extend(corpus_for(site).iter().map(|case| case.board.clone()));
        let for_every_answer = listed.len() + BOARDS_FOR_EVERY_ANSWER;
        let count = self.count.map(|count| count.try_into().unwrap_or(usize::MAX));
        let (max_boards, generate_time) = match (count, self.time) {
            (None, None) if is_class => (for_every_answer, DEFAULT_TIME),
            (None, None) => (DEFAULT_BOARDS.max(for_every_answer), DEFAULT_TIME),
            (count, time) => (count.unwrap_or(usize::MAX), time.unwrap_or(Duration::MAX)),
        };
        let (seed, shrink_budget) = (self.seed, Budget::Time(self.shrink_time));
        Search {
            site,
            listed,
            seed,
            max_boards,
            generate_time,
            shrink_budget,
            explain_time: EXPLAIN_TIME,
        }
    }
}
