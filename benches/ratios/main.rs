//! Every speed claim, as a ratio to a baseline in the same run: `cargo bench [-- NAME]`.

mod baseline;
mod command;
mod measure;
mod solver;

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let benchmarks: [(&str, fn()); 10] = [
        ("solver", solver::run),
        ("wild", command::wild),
        ("threads", command::threads),
        ("records", command::records),
        ("judge", command::judge),
        ("class", command::class),
        ("mark", command::mark),
        ("classic", command::classic),
        ("stars", command::stars),
        ("scale", command::scale),
    ];
    for (name, run) in benchmarks {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}
