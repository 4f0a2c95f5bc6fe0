//! Answers that are worked out once, however many solutions or threads ask for them.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use regex_lite::Regex;

pub(super) struct Memo<K, V>(Mutex<BTreeMap<K, Arc<OnceLock<V>>>>);

impl<K: Ord, V: Clone> Memo<K, V> {
    pub(super) const fn new() -> Self {
        Self(Mutex::new(BTreeMap::new()))
    }

    /// A thread waits only for another that is working on the same key.
    pub(super) fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        let cell = Arc::clone(lock(&self.0).entry(key).or_default());
        cell.get_or_init(compute).clone()
    }
}

/// Locks a mutex even after a panic elsewhere, so that clean-up can still run.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One of our own patterns, compiled. In it, `^` and `$` stand for the ends of a line.
pub(super) fn regex(pattern: &str) -> Arc<Regex> {
    static COMPILED: Memo<String, Arc<Regex>> = Memo::new();
    let compile = || Regex::new(&format!("(?m){pattern}")).expect("our patterns are valid").into();
    COMPILED.get(pattern.to_owned(), compile)
}
