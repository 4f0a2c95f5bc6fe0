//! Picking recipes one at a time, each the one that is worth most after those before it.

/// Something that a recipe's board may do, such as expose one solver.
#[derive(Clone)]
pub struct Goal {
    /// The batch of its solver, by which it can be held out.
    pub group: String,
    pub worth: f64,
    /// The share of its worth that is left each time that it is met.
    pub decay: f64,
    /// The recipes that meet it, each with the share of its layouts that do.
    pub met_by: Vec<(usize, f64)>,
}

/// Picks from `candidates`, after `given`, until there are `count` recipes in all.
pub fn pick(goals: &[&Goal], candidates: &[usize], given: &[usize], count: usize) -> Vec<usize> {
    let mut worths = Vec::from_iter(goals.iter().map(|goal| goal.worth));
    let mut meets = vec![Vec::new(); candidates.iter().max().map_or(0, |last| last + 1)];
    for (index, goal) in goals.iter().enumerate() {
        for &(recipe, share) in &goal.met_by {
            meets.get_mut(recipe).into_iter().for_each(|list| list.push((index, share)));
        }
    }
    let mut picked = Vec::new();
    while picked.len() < count {
        let gain = |recipe: usize| -> f64 {
            meets[recipe].iter().map(|&(goal, share)| worths[goal] * share).sum()
        };
        let best = given.get(picked.len()).copied().unwrap_or_else(|| {
            let free = candidates.iter().filter(|it| !picked.contains(*it));
            let gains = free.map(|&recipe| (gain(recipe), recipe));
            gains.max_by(|a, b| a.0.total_cmp(&b.0)).expect("the pool is large").1
        });
        for &(goal, share) in &meets[best] {
            worths[goal] *= 1.0 - share * (1.0 - goals[goal].decay);
        }
        picked.push(best);
    }
    picked
}
