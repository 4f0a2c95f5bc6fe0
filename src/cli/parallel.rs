//! Work on all cores, taken in order, in constant memory.

use std::num::NonZero;
use std::sync::mpsc;
use std::thread;

/// The number of threads for `--jobs`.
pub(super) fn jobs(asked: Option<u16>) -> usize {
    asked.map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from)
}

/// Gives `consume` the results of `work` on each task, in the tasks' order.
///
/// Worker k takes every `jobs`-th task from the k-th, and may run only a little ahead. The workers
/// stop when `consume` returns.
pub(super) fn in_order<Task, Done: Send, Outcome>(
    jobs: usize,
    tasks: impl Iterator<Item = Task> + Clone + Send,
    work: impl Fn(Task) -> Done + Sync,
    consume: impl FnOnce(&mut dyn Iterator<Item = Done>) -> Outcome,
) -> Outcome {
    if jobs == 1 {
        return consume(&mut tasks.map(work));
    }
    thread::scope(|scope| {
        let start_worker = |first: usize| {
            let (sender, receiver) = mpsc::sync_channel(4);
            let (tasks, work) = (tasks.clone(), &work);
            scope.spawn(move || {
                tasks.skip(first).step_by(jobs).try_for_each(|task| sender.send(work(task)).ok())
            });
            receiver
        };
        let receivers: Vec<_> = (0..jobs).map(start_worker).collect();
        consume(&mut receivers.iter().cycle().map_while(|receiver| receiver.recv().ok()))
    })
}
