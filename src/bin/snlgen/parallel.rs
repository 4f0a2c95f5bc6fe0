//! Work on all cores, taken in order, in constant memory.

use std::any::Any;
use std::num::NonZero;
use std::sync::{Mutex, mpsc};
use std::{iter, thread};

/// The number of threads for `--jobs`.
pub(crate) fn jobs(asked: Option<u16>) -> usize {
    asked.map_or_else(|| thread::available_parallelism().map_or(1, NonZero::get), usize::from)
}

/// Gives `consume` the results of `work` on each task, in the tasks' order.
///
/// A free worker takes the next task, so a slow core does not set the pace, and the workers may run
/// only a little ahead. They stop when `consume` returns.
pub(crate) fn in_order<Task, Done: Send + 'static, Outcome>(
    jobs: usize,
    tasks: impl Iterator<Item = Task> + Send,
    work: impl Fn(Task) -> Done + Sync,
    consume: impl FnOnce(&mut dyn Iterator<Item = Done>) -> Outcome,
) -> Outcome {
    in_order_ahead(4 * jobs, jobs, tasks, work, consume)
}

/// The same, where the workers may run `ahead` tasks past one that is slow.
pub(crate) fn in_order_ahead<Task, Done: Send + 'static, Outcome>(
    ahead: usize,
    jobs: usize,
    tasks: impl Iterator<Item = Task> + Send,
    work: impl Fn(Task) -> Done + Sync,
    consume: impl FnOnce(&mut dyn Iterator<Item = Done>) -> Outcome,
) -> Outcome {
    if jobs == 1 {
        return consume(&mut tasks.map(work));
    }
    // Boxing lets the threads and the channels be compiled once, and not for each caller.
    let work = &work;
    let mut tasks = tasks.map(|task| Box::new(move || Box::new(work(task)) as Erased) as BoxedTask);
    let (mut consume, mut outcome) = (Some(consume), None);
    run_boxed(ahead, jobs, &mut tasks, &mut |results| {
        let mut results = results.map(|done| *done.downcast().expect("`work` gave this type"));
        outcome = consume.take().map(|consume| consume(&mut results));
    });
    outcome.expect("`run_boxed` calls `consume`")
}

type Erased = Box<dyn Any + Send>;
type BoxedTask<'a> = Box<dyn FnOnce() -> Erased + 'a>;

fn run_boxed<'a>(
    ahead: usize,
    jobs: usize,
    tasks: &mut (dyn Iterator<Item = BoxedTask<'a>> + Send),
    consume: &mut dyn FnMut(&mut dyn Iterator<Item = Erased>),
) {
    let tasks = &Mutex::new(tasks);
    thread::scope(|scope| {
        // Each task queues the receiving end of its own result, which fixes the order.
        let (queue, results) = mpsc::sync_channel(ahead);
        for queue in vec![queue; jobs] {
            let take_task = move || {
                let mut tasks = tasks.lock().ok()?;
                let (task, (sender, receiver)) = (tasks.next()?, mpsc::sync_channel(1));
                queue.send(receiver).ok().map(|()| (task, sender))
            };
            scope.spawn(move || {
                iter::from_fn(take_task).for_each(|(task, sender)| _ = sender.send(task()))
            });
        }
        consume(&mut results.into_iter().map_while(|result| result.recv().ok()));
    });
}
