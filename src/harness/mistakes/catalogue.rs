//! The known mistakes. Their names are part of `judge --json`, so they never change.

use super::WrongSolver::{self, Queue as Bfs, Recursion as Dfs, Rules, Sweep as Dp};
use super::layers::{LayerFlaw, Rises, When};
use super::visited::{AnswerTime, Checks, Marks, VisitOrder, VisitedFlaw};
use super::{
    Corner, Cutoff, FromTheGoal, Overflow, Prediction, QueueFlaw, RecursionFlaw, RuleFlaw,
    SweepFlaw, WhenUnreachable,
};

pub struct Mistake {
    pub name: &'static str,
    /// What such a solver does wrong, as a sentence for the report.
    pub wrong: &'static str,
    pub fix: &'static str,
    /// Wrong solvers for the ways that people make this mistake, the commonest first. Test sets are
    /// graded against the first.
    pub(crate) forms: &'static [WrongSolver],
}

impl Mistake {
    /// For each form, a test of whether it fails on a board.
    pub fn form_tests(&self) -> impl Iterator<Item = impl Fn(&crate::Board) -> bool> {
        self.forms.iter().map(|form| |board: &crate::Board| form.fails_on(board))
    }
}

/// The [`VisitedFlaw`] of each pair of tests and marks, in each order of search.
macro_rules! visited_flaws {
    ($(($checks:expr, $marks:expr)),+ $(,)?) => {
        &[$(
            WrongSolver::Visited(VisitedFlaw { checks: $checks, marks: $marks, order: VisitOrder::LowDiceFirst }),
            WrongSolver::Visited(VisitedFlaw { checks: $checks, marks: $marks, order: VisitOrder::HighDiceFirst }),
            WrongSolver::Visited(VisitedFlaw { checks: $checks, marks: $marks, order: VisitOrder::Heap }),
        )+]
    };
}

const fn miscounted_layers(rises: Rises) -> [WrongSolver; 4] {
    const fn form(rises: Rises, notices_the_goal: When, marks_a_square: When) -> WrongSolver {
        WrongSolver::Layers(LayerFlaw { rises, notices_the_goal, marks_a_square })
    }
    [
        form(rises, When::Taken, When::Queued),
        form(rises, When::Queued, When::Queued),
        form(rises, When::Taken, When::Taken),
        form(rises, When::Queued, When::Taken),
    ]
}

pub const MISTAKES: &[Mistake] = &[
    // Numbering
    Mistake {
        name: "rows-not-reversed",
        wrong: "Every row is numbered from left to right.",
        fix: "Reverse the direction on every second row, counted from the bottom.",
        forms: &[Rules(RuleFlaw::RowsNotReversed)],
    },
    Mistake {
        name: "wrong-rows-reversed",
        wrong: "The bottom row is numbered from right to left.",
        fix: "Run the bottom row from left to right, and turn on each row above it.",
        forms: &[Rules(RuleFlaw::AllRowsReversed)],
    },
    Mistake {
        name: "parity-from-the-top",
        wrong: "A row's direction goes by its index in the matrix, which is right for only half the sizes.",
        fix: "Take the parity of the row's distance from the bottom.",
        forms: &[
            Rules(RuleFlaw::ParityFromTop { reversed: 0 }),
            Rules(RuleFlaw::ParityFromTop { reversed: 1 }),
        ],
    },
    Mistake {
        name: "board-upside-down",
        wrong: "Square 1 is read from the first row of the matrix.",
        fix: "Start at the last row: the matrix lists the top row first.",
        forms: &[Rules(RuleFlaw::UpsideDown)],
    },
    Mistake {
        name: "rows-and-columns-swapped",
        wrong: "The row and the column of a square are swapped when its cell is read.",
        fix: "Read board[row][column], in that order.",
        forms: &[Rules(RuleFlaw::RowsAndColumnsSwapped)],
    },
    Mistake {
        name: "mirror-off-by-one",
        wrong: "On a row that runs from right to left, each cell is read one column too far right.",
        fix: "Mirror a column as n - 1 - column.",
        forms: &[
            Rules(RuleFlaw::MirroredOneTooFar { crashes: true }),
            Rules(RuleFlaw::MirroredOneTooFar { crashes: false }),
        ],
    },
    Mistake {
        name: "top-left-goal",
        wrong: "The top left cell is taken for the goal, but on an odd board the goal is top right.",
        fix: "Stop on square n * n, wherever it lies.",
        forms: &[
            Rules(RuleFlaw::TopLeftGoal(Corner::StoodOn)),
            Rules(RuleFlaw::TopLeftGoal(Corner::LandedOn)),
            Rules(RuleFlaw::TopLeftGoal(Corner::Capped)),
            Rules(RuleFlaw::TopLeftGoal(Corner::Passed)),
        ],
    },
    Mistake {
        name: "top-left-guard",
        wrong: "A jump in the top left cell is taken to mean -1, but on an odd board that cell is not the goal.",
        fix: "Remove the check: the goal never holds a jump.",
        forms: &[Bfs(QueueFlaw::TopLeftGuard)],
    },
    Mistake {
        name: "starts-on-square-0",
        wrong: "The player starts off the board, one square before square 1.",
        fix: "Start on square 1 with no rolls made.",
        forms: &[Rules(RuleFlaw::StartOnZero)],
    },
    Mistake {
        name: "goal-one-short",
        wrong: "The search stops on square n * n - 1.",
        fix: "Count squares from 1 throughout, or from 0 throughout.",
        forms: &[Rules(RuleFlaw::GoalOneShort)],
    },
    Mistake {
        name: "jump-ends-off-by-one",
        wrong: "A cell's value is used as an index from 0, so each jump ends one square too far.",
        fix: "Subtract 1 from the value where squares are counted from 0.",
        forms: &[
            Rules(RuleFlaw::EndsOneTooFar { overshooting_arrives: false }),
            Rules(RuleFlaw::EndsOneTooFar { overshooting_arrives: true }),
        ],
    },
    // The die and the bounds
    Mistake {
        name: "die-stops-at-5",
        wrong: "The loop over the die leaves out 6.",
        fix: "Try every roll from 1 to 6, both included.",
        forms: &[Rules(RuleFlaw::Die(1, 5))],
    },
    Mistake {
        name: "die-goes-to-7",
        wrong: "The loop over the die goes on to 7.",
        fix: "Stop the loop after a roll of 6.",
        forms: &[Rules(RuleFlaw::Die(1, 7))],
    },
    Mistake {
        name: "die-rolls-0",
        wrong: "A roll of 0 is allowed, which takes the jump on the square stood on.",
        fix: "Start the loop at a roll of 1.",
        forms: &[Rules(RuleFlaw::Die(0, 6))],
    },
    Mistake {
        name: "die-from-0-to-5",
        wrong: "The loop over the die runs from 0 to 5.",
        fix: "Try every roll from 1 to 6, both included.",
        forms: &[Rules(RuleFlaw::Die(0, 5))],
    },
    Mistake {
        name: "rolls-past-the-goal",
        wrong: "A roll past the last square reads outside the board.",
        fix: "Stop the loop over the die at square n * n.",
        forms: &[Rules(RuleFlaw::RollsPastTheGoal)],
    },
    Mistake {
        name: "never-lands-on-the-goal",
        wrong: "The bound on a roll leaves out the last square, so only a ladder reaches it.",
        fix: "Let a roll land on square n * n itself.",
        forms: &[Rules(RuleFlaw::NeverLandsOnTheGoal)],
    },
    Mistake {
        name: "array-too-short",
        wrong: "An array indexed by square has no slot for the highest squares.",
        fix: "Give it n * n + 1 slots: up to 401.",
        forms: &[
            Bfs(QueueFlaw::VisitedArray(Some(400))),
            Bfs(QueueFlaw::VisitedArray(Some(101))),
            Bfs(QueueFlaw::VisitedArray(None)),
        ],
    },
    // Jumps
    Mistake {
        name: "follows-chains",
        wrong: "A jump that starts where another ends is taken in the same roll.",
        fix: "Take one jump a roll: use an if, not a while.",
        forms: &[
            Rules(RuleFlaw::Chains { guarded: true }),
            Rules(RuleFlaw::Chains { guarded: false }),
        ],
    },
    Mistake {
        name: "jumps-when-leaving",
        wrong: "A player who stands on the start of a jump is sent along it.",
        fix: "Take a jump only when a roll lands on it.",
        forms: &[Rules(RuleFlaw::JumpsWhenLeaving)],
    },
    Mistake {
        name: "jumps-are-optional",
        wrong: "The player may stay on a square instead of taking its jump.",
        fix: "Queue only the jump's end when the square holds one.",
        forms: &[Rules(RuleFlaw::OptionalJumps)],
    },
    Mistake {
        name: "snakes-are-ignored",
        wrong: "A snake's head is treated as a plain square.",
        fix: "Take every jump that a roll lands on, down as well as up.",
        forms: &[Rules(RuleFlaw::SnakesArePlain)],
    },
    Mistake {
        name: "jumps-to-1-are-ignored",
        wrong: "A cell that holds 1 is treated as plain.",
        fix: "Test for -1 before subtracting from the value, and treat every other value as a jump.",
        forms: &[Rules(RuleFlaw::JumpsToOneArePlain)],
    },
    Mistake {
        name: "jumps-as-free-edges",
        wrong: "A jump is a separate step of no cost in a plain queue, which is then out of order.",
        fix: "Take the jump as part of the roll, and queue only where it ends.",
        forms: &[Bfs(QueueFlaw::FreeEdges), Bfs(QueueFlaw::FreeChains)],
    },
    Mistake {
        name: "jump-costs-a-roll",
        wrong: "Taking a jump is counted as a roll of its own.",
        fix: "Count the roll and its jump as one move.",
        forms: &[Bfs(QueueFlaw::JumpCostsARoll)],
    },
    Mistake {
        name: "square-overwritten",
        wrong: "A jump's end is stored in the variable for the current square, so the remaining dice start from there.",
        fix: "Keep the end of a move in a variable of its own.",
        forms: &[Rules(RuleFlaw::OverwritesTheSquare)],
    },
    Mistake {
        name: "loop-variable-overwritten",
        wrong: "A jump's end is stored in the loop variable, so the loop over the die goes on from there.",
        fix: "Keep the end of a move in a variable of its own.",
        forms: &[Rules(RuleFlaw::OverwritesTheLoopVariable)],
    },
    // Visited sets
    Mistake {
        name: "landing-blocks-standing",
        wrong: "One visited set serves for landing and standing, so a square that was landed on cannot be reached by a jump later.",
        fix: "Mark only the square where a move ends, after its jump.",
        forms: visited_flaws![
            (Checks::End, Marks::EveryLanding),
            (Checks::End, Marks::Both),
            (Checks::End, Marks::Landing),
        ],
    },
    Mistake {
        name: "standing-blocks-landing",
        wrong: "One visited set serves for landing and standing, so the jump on a square that was stood on is never taken.",
        fix: "Test only the square where a move ends, after its jump.",
        forms: visited_flaws![
            (Checks::Both, Marks::End),
            (Checks::Landing, Marks::Both),
            (Checks::Landing, Marks::End),
            (Checks::Landing, Marks::WhenTaken),
        ],
    },
    Mistake {
        name: "jump-overwrites-a-count",
        wrong: "The table of counts is tested where a roll lands, so a jump can overwrite the count at its end.",
        fix: "Test and set the count only on the square where a move ends, after its jump.",
        forms: visited_flaws![
            (Checks::Landing, Marks::Table(AnswerTime::GoalQueued)),
            (Checks::Landing, Marks::Table(AnswerTime::GoalTaken)),
            (Checks::Landing, Marks::Table(AnswerTime::QueueEmpty)),
        ],
    },
    Mistake {
        name: "one-visited-set-both-ways",
        wrong: "Both squares of a move are tested and marked, so landing blocks standing and standing blocks landing.",
        fix: "Test and mark only the square where a move ends, after its jump.",
        forms: visited_flaws![(Checks::Both, Marks::Both), (Checks::Both, Marks::EveryLanding)],
    },
    Mistake {
        name: "stays-when-the-end-is-visited",
        wrong: "If the end of a jump was visited, the player stays on its start, as on a plain square.",
        fix: "First work out where the move ends, and then test whether that square was visited.",
        forms: &[Bfs(QueueFlaw::StaysIfTheEndIsMarked)],
    },
    Mistake {
        name: "visited-rows-are-one-row",
        wrong: "All the rows of the visited table are the same list, so a mark covers a whole column.",
        fix: "Make a new list for each row.",
        forms: &[
            Bfs(QueueFlaw::SharedRows { marks_landings: false }),
            Bfs(QueueFlaw::SharedRows { marks_landings: true }),
        ],
    },
    Mistake {
        name: "hangs-when-unreachable",
        wrong: "The search never ends on an unreachable board: it has no visited set, or no exit.",
        fix: "Queue each square once, and return -1 when the queue runs empty.",
        forms: &[Bfs(QueueFlaw::Exhausted(WhenUnreachable::Always(Prediction::Hang)))],
    },
    // Pruning and early exits
    Mistake {
        name: "greedy",
        wrong: "There is no search: each roll is the one that ends highest.",
        fix: "Search breadth first over all six rolls.",
        forms: &[
            Rules(RuleFlaw::FurthestOnly),
            Rules(RuleFlaw::FurthestForEver),
            Rules(RuleFlaw::FurthestUphill),
        ],
    },
    Mistake {
        name: "always-takes-a-ladder",
        wrong: "Other rolls are dropped when a ladder is within reach.",
        fix: "Try all six rolls: walking on may reach a better ladder.",
        forms: &[Rules(RuleFlaw::LaddersFirst)],
    },
    Mistake {
        name: "stops-at-the-first-jump",
        wrong: "The loop over the die breaks at the first jump that it meets.",
        fix: "Go on to the higher rolls after a jump.",
        forms: &[Rules(RuleFlaw::StopsAtFirstJump)],
    },
    Mistake {
        name: "misses-ladders-to-the-goal",
        wrong: "The goal is checked before the jump is taken, so a ladder to it goes unnoticed.",
        fix: "Check for the goal after taking the jump.",
        forms: &[
            Bfs(QueueFlaw::MissesLaddersToTheGoal(FromTheGoal::NoMove)),
            Bfs(QueueFlaw::MissesLaddersToTheGoal(FromTheGoal::OneMoreRoll)),
            Bfs(QueueFlaw::MissesLaddersToTheGoal(FromTheGoal::Crash)),
        ],
    },
    Mistake {
        name: "wall-means-unreachable",
        wrong: "Six snakes in a row are taken as proof that the goal is unreachable.",
        fix: "Let the search decide: a ladder can pass over the wall.",
        forms: &[Bfs(QueueFlaw::WallMeansUnreachable)],
    },
    Mistake {
        name: "gives-up-without-progress",
        wrong: "The search stops when a few rolls bring no higher square.",
        fix: "Stop only when the queue is empty.",
        forms: &[Bfs(QueueFlaw::NeedsProgress(6)), Bfs(QueueFlaw::NeedsProgress(1))],
    },
    Mistake {
        name: "no-search",
        wrong: "The answer is worked out from the size alone.",
        fix: "Search the board: jumps change the answer.",
        forms: &[Rules(RuleFlaw::NoJumps)],
    },
    // Search order
    Mistake {
        name: "stack-for-a-queue",
        wrong: "The newest square is taken first, so the first game found need not be the shortest.",
        fix: "Take squares from the front of the queue.",
        forms: &[Bfs(QueueFlaw::Stack)],
    },
    Mistake {
        name: "highest-square-first",
        wrong: "A heap hands out the highest square first, so the first game found need not be the shortest.",
        fix: "Order the search by rolls made.",
        forms: &[Bfs(QueueFlaw::HighestFirst)],
    },
    Mistake {
        name: "forward-only-dp",
        wrong: "Only forward moves count, as in a one-pass DP or code that skips snakes, but a snake can be a shortcut.",
        fix: "Search breadth first and follow snakes like any move, or sweep until nothing changes.",
        // These three give the same answer on every board, so they share a name.
        forms: &[
            Dp(SweepFlaw::Forward(1)),
            Dp(SweepFlaw::Backward(1)),
            Rules(RuleFlaw::SnakesAreWalls),
        ],
    },
    Mistake {
        name: "too-few-sweeps",
        wrong: "The DP sweeps a fixed number of times, but each snake in a shortest game needs another.",
        fix: "Sweep until nothing changes.",
        forms: &[
            Dp(SweepFlaw::ForwardPerRow),
            Dp(SweepFlaw::Forward(2)),
            Dp(SweepFlaw::Forward(3)),
            Dp(SweepFlaw::Forward(10)),
            Dp(SweepFlaw::Backward(2)),
        ],
    },
    Mistake {
        name: "memoised-dfs",
        wrong: "A depth-first search keeps results that were worked out while a cycle was cut off.",
        fix: "Search breadth first: snakes make cycles, which spoil a memo.",
        forms: &[
            Dfs(RecursionFlaw::Memo { high_dice_first: false }),
            Dfs(RecursionFlaw::Memo { high_dice_first: true }),
        ],
    },
    Mistake {
        name: "endless-recursion",
        wrong: "The recursion follows a snake back to a square that it is still working on.",
        fix: "Search breadth first, with a visited set.",
        forms: &[Dfs(RecursionFlaw::Unguarded)],
    },
    // Limits and widths
    Mistake {
        name: "depth-limit",
        wrong: "The search gives up after a number of rolls, but a game can take more.",
        fix: "Search until the queue is empty: a game can take n * n - 6 rolls.",
        forms: &[
            Bfs(QueueFlaw::DepthLimit(Cutoff::SizePlus(0))),
            Bfs(QueueFlaw::DepthLimit(Cutoff::SizePlus(-1))),
            Bfs(QueueFlaw::DepthLimit(Cutoff::SizePlus(1))),
            Bfs(QueueFlaw::DepthLimit(Cutoff::TwiceSize)),
            Bfs(QueueFlaw::DepthLimit(Cutoff::PlainBoard)),
            Bfs(QueueFlaw::DepthLimit(Cutoff::Rolls(10))),
            Bfs(QueueFlaw::DepthLimit(Cutoff::Rolls(20))),
            Bfs(QueueFlaw::DepthLimit(Cutoff::Rolls(50))),
            Bfs(QueueFlaw::DepthLimit(Cutoff::Rolls(100))),
        ],
    },
    Mistake {
        name: "rolls-in-a-byte",
        wrong: "The roll count is kept in 8 bits, but it can reach 394.",
        fix: "Use 16 bits or more.",
        forms: &[
            Bfs(QueueFlaw::RollsInAByte { signed: false }),
            Bfs(QueueFlaw::RollsInAByte { signed: true }),
        ],
    },
    Mistake {
        name: "squares-in-a-byte",
        wrong: "Squares are kept in 8 bits, but they go up to 400.",
        fix: "Use 16 bits or more.",
        forms: &[
            Rules(RuleFlaw::EndsInAByte { signed: false }),
            Rules(RuleFlaw::EndsInAByte { signed: true }),
        ],
    },
    Mistake {
        name: "visited-in-one-word",
        wrong: "The visited set is the bits of one integer, so squares share bits on a large board.",
        fix: "Use an array with a slot for each square.",
        forms: &[Bfs(QueueFlaw::VisitedInAWord(64)), Bfs(QueueFlaw::VisitedInAWord(32))],
    },
    Mistake {
        name: "queue-too-short",
        wrong: "The queue has a fixed size, but more squares can be waiting in it at once.",
        fix: "Let the queue grow, or give it n * n slots and queue each square once: over 300 can wait.",
        forms: &[
            Bfs(QueueFlaw::QueueArray(256, Overflow::Wraps)),
            Bfs(QueueFlaw::QueueArray(128, Overflow::Wraps)),
            Bfs(QueueFlaw::QueueArray(100, Overflow::Wraps)),
            Bfs(QueueFlaw::QueueArray(64, Overflow::Wraps)),
            Bfs(QueueFlaw::QueueArray(256, Overflow::Drops)),
            Bfs(QueueFlaw::QueueArray(200, Overflow::Drops)),
            Bfs(QueueFlaw::QueueArray(128, Overflow::Drops)),
            Bfs(QueueFlaw::QueueArray(100, Overflow::Drops)),
            Bfs(QueueFlaw::QueueArray(64, Overflow::Drops)),
            Bfs(QueueFlaw::QueueArray(256, Overflow::RunsOff)),
            Bfs(QueueFlaw::QueueArray(200, Overflow::RunsOff)),
            Bfs(QueueFlaw::QueueArray(100, Overflow::RunsOff)),
        ],
    },
    // The answer
    Mistake {
        name: "counts-squares",
        wrong: "The answer counts the squares stood on, which is one more than the rolls.",
        fix: "Start the count at 0 on square 1.",
        forms: &[Bfs(QueueFlaw::CountsSquares)],
    },
    Mistake {
        name: "shrinking-level",
        wrong: "The loop over one level of the search tests the queue's length, which changes as the loop runs.",
        fix: "Store the length before the loop, and take exactly that many squares.",
        forms: &miscounted_layers(Rises::AtTheCurrentLength),
    },
    Mistake {
        name: "counts-every-square-taken",
        wrong: "The count rises with every square that leaves the queue, not with every roll.",
        fix: "Queue each square together with its own count of rolls.",
        forms: &miscounted_layers(Rises::AfterEachSquare),
    },
    Mistake {
        name: "never-answers-minus-1",
        wrong: "On an unreachable board it crashes, or gives whatever value is left when the search ends.",
        fix: "Return -1 when the queue runs empty.",
        forms: &[
            Bfs(QueueFlaw::Exhausted(WhenUnreachable::Depth(1))),
            Bfs(QueueFlaw::Exhausted(WhenUnreachable::Depth(0))),
            Bfs(QueueFlaw::Exhausted(WhenUnreachable::Always(Prediction::Answer(0)))),
            Bfs(QueueFlaw::Exhausted(WhenUnreachable::Always(Prediction::Nonsense))),
            Bfs(QueueFlaw::Exhausted(WhenUnreachable::Always(Prediction::Crash))),
        ],
    },
];
