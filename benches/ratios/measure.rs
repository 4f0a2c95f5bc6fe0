//! Timing, and the report's rows.

use std::time::Instant;

/// Rounds of each measurement. The fastest counts, since noise only ever adds time.
const ROUNDS: usize = 5;

fn seconds(work: &mut impl FnMut()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

pub fn time(mut work: impl FnMut()) -> f64 {
    (0..3).map(|_| seconds(&mut work)).fold(f64::MAX, f64::min)
}

/// The times of both, run in turns so that they meet the same noise.
pub fn race(mut baseline: impl FnMut(), mut ours: impl FnMut()) -> (f64, f64) {
    (0..ROUNDS).fold((f64::MAX, f64::MAX), |best, _| {
        (best.0.min(seconds(&mut baseline)), best.1.min(seconds(&mut ours)))
    })
}

pub fn report(work: &str, ratio: f64, target: f64) {
    let verdict = if ratio >= target { "met" } else { "MISSED" };
    println!("{work:<58}{ratio:>8.2}x   target {target}x, {verdict}");
}

pub fn detail(work: &str, figure: &str) {
    println!("  {work:<56}{figure}");
}

/// Reports the times of one item each, and returns their ratio.
pub fn per_item(work: &str, baseline: f64, ours: f64) -> f64 {
    detail(work, &format!("{:.3} µs against {:.3} µs", ours * 1e6, baseline * 1e6));
    baseline / ours
}
