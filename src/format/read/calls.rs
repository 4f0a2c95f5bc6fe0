//! The functions and methods that are known to leave a board as it is. Any other may change it.

use super::words::{is_in, words_of};

/// They give the same rows in another container: `np.array`, `intArrayOf`, `to_vec`.
const COPY: &str = "array arrays asarray list vec vector seq tuple matrix c rbind rep tensor dict \
    map hash entry entries items pair board rows jumps i int integer long new of as to into from \
    tolist astype copy deepcopy clone cloned copied deep structured iter stream collect boxed \
    mutable immutable typed unwrap begin end values enumerate json parse loads literal eval split \
    splitlines strip np numpy std range param arguments for if while";
/// They solve or measure a board.
const READ: &str = "game solve solver solution answer min minimum fewest shortest \
    quickest way up moves rolls throws dice bfs play test case check verify run len length size \
    shape count is empty contains key keys includes has get at or default each parametrize it";
/// They show or test a value.
const SHOW: &str = "that be equal equals eq print println printf pprint cout log \
    dbg show display format write line string str stringify dump dumps errorf fatalf join sum";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Call {
    Copy,
    Read,
    Show,
    Unknown,
}

impl Call {
    /// A name is known only if each of its words is, so `reverseArray` is not.
    pub(super) fn of(name: &str) -> Self {
        let lists = [(COPY, Self::Copy), (READ, Self::Read), (SHOW, Self::Show)];
        let of_word =
            |word| lists.iter().find(|it| is_in(it.0, word)).map_or(Self::Unknown, |it| it.1);
        let squeezed = name.to_ascii_lowercase().replace('_', "");
        if ["assert", "expect", "require", "should"].iter().any(|word| squeezed.contains(word)) {
            return Self::Show;
        } else if squeezed.starts_with("snakesandladder") {
            return Self::Read;
        }
        words_of(name).map(of_word).max().unwrap_or(Self::Copy)
    }
}
