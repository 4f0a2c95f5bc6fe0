//! A fuzz target as two processes, so that a failure always leaves its input in a file.
//!
//! Without a sanitizer, libFuzzer has no stack on which to handle a stack overflow, and dies without
//! a word. So the process that the user starts is only a *supervisor*. It starts itself again as the
//! *worker*, which fuzzes, and which writes each input to a shared file before it tries it.

use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::{BuildHasher, DefaultHasher, Hasher, RandomState};
use std::io::{self, Read, Write};
use std::path::{self, Path, PathBuf};
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::OnceLock;
use std::time::Duration;
use std::{env, fmt, thread};

use arbitrary::{Arbitrary, Unstructured};

use super::mutate::decode;
use crate::board::{Board, MAX_SQUARES};
use crate::harness::child::TIME_LIMIT;

/// The variable that names the shared file, which holds a length of eight bytes and then the input.
const SHARED_FILE: &str = "SNLGEN_FUZZ_INPUT";
// libFuzzer's exit codes.
const TIMED_OUT: i32 = 70;
const INTERRUPTED: i32 = 72;
const CRASHED: i32 = 77;

/// In the worker, the shared file.
static LAST_INPUT: OnceLock<File> = OnceLock::new();

/// A target's input. Decoding it writes its bytes to the shared file.
pub struct Recorded<T>(pub T);

impl<'a, T: Arbitrary<'a>> Arbitrary<'a> for Recorded<T> {
    fn arbitrary(bytes: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        let input = bytes.bytes(bytes.len())?;
        if let Some(file) = LAST_INPUT.get() {
            let record = [&(input.len() as u64).to_le_bytes(), input].concat();
            #[cfg(unix)]
            let _ = std::os::unix::fs::FileExt::write_at(file, &record, 0);
            #[cfg(windows)]
            let _ = std::os::windows::fs::FileExt::seek_write(file, &record, 0);
        }
        T::arbitrary_take_rest(Unstructured::new(input)).map(Self)
    }
}

/// What `cargo fuzz fmt` shows.
impl<T: fmt::Debug> fmt::Debug for Recorded<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// The input on which the worker failed.
pub struct Crash {
    input: Vec<u8>,
    /// The file that holds the input.
    path: PathBuf,
    /// Whether this run made the file. Only then may it be deleted.
    is_new: bool,
    code: i32,
}

/// In the worker this returns at once. The supervisor waits for the worker, gives any crash to
/// `on_crash`, and exits as the worker did.
pub fn supervise(on_crash: impl FnOnce(&mut Crash)) {
    // libFuzzer expects a merge to crash on many inputs, and starts it again after each.
    if become_worker() || flag("-merge_inner=").is_some() {
        return;
    }
    let old_files = artifacts();
    // `-fork` starts with a merge, which would pass over the failing inputs of the corpus one by one.
    let replay = flag("-fork=").and_then(|_| run_worker(&["-fork=0", "-runs=0"]).ok());
    let failed = replay.filter(|(status, _)| !status.success());
    let (status, input) = failed.map_or_else(|| run_worker(&[]), Ok).unwrap_or_else(|error| {
        eprintln!("snlgen: cannot start the fuzzer with a file in {:?}: {error}", env::temp_dir());
        process::exit(1)
    });
    let code = status.code().unwrap_or(CRASHED);
    if let Some(input) = input.filter(|_| ![0, INTERRUPTED].contains(&code)) {
        eprintln!("\nsnlgen: the fuzzer stopped at a failure ({status}).");
        let kept = artifacts().into_iter().find(|path| fs::read(path).is_ok_and(|it| it == input));
        let is_new = kept.as_ref().is_none_or(|path| !old_files.contains(path));
        let path = kept.or_else(|| write_artifact(&input)).unwrap_or_default();
        let mut crash = Crash { input, path, is_new, code };
        on_crash(&mut crash);
        eprintln!("The failing input is now in {}.", crash.path.display());
    }
    process::exit(code)
}

impl Crash {
    pub fn board(&self) -> Board {
        decode(&self.input)
    }

    /// Puts a smaller failing board in the place of this one. It gets a name of its own, since libFuzzer
    /// would write over the old name if that input failed again.
    pub fn replace(&mut self, board: &Board) {
        let mut bytes = [0; 2 * MAX_SQUARES];
        let length = board.write_fuzz_bytes(&mut bytes);
        if *board != self.board()
            && let Some(path) = write_artifact(&bytes[..length])
        {
            if self.is_new && path != self.path {
                _ = fs::remove_file(&self.path);
            }
            (self.path, self.input, self.is_new) = (path, bytes[..length].into(), false);
        }
    }

    pub fn timed_out(&self) -> bool {
        self.code == TIMED_OUT
    }
}

/// The limit for one input, from libFuzzer's `-timeout`, where 0 means none.
pub fn time_limit() -> Duration {
    match flag("-timeout=").and_then(|seconds| seconds.parse().ok()) {
        Some(0) => Duration::MAX,
        Some(seconds) => Duration::from_secs(seconds),
        None => TIME_LIMIT,
    }
}

/// The worker deletes the shared file's name. So Ctrl-C leaves no file behind, and the processes that it
/// starts for `-jobs` or `-fork`, which inherit the variable, become supervisors in their turn.
fn become_worker() -> bool {
    let Some(path) = env::var_os(SHARED_FILE) else { return false };
    let Ok(file) = File::options().write(true).open(&path) else { return false };
    _ = (fs::remove_file(path), LAST_INPUT.set(file));
    // Standard input is a pipe that closes if the supervisor is killed.
    thread::spawn(|| {
        _ = io::copy(&mut io::stdin(), &mut io::sink());
        // libFuzzer takes an exit or an abort for a crash, and would leave a file. SIGPIPE gets past it.
        _ = io::pipe().map(|(_, writer)| writer).and_then(|mut writer| writer.write_all(b"\n"));
        process::exit(INTERRUPTED)
    });
    true
}

/// How the worker ended, and its last input if it had any.
fn run_worker(last_flags: &[&str]) -> io::Result<(ExitStatus, Option<Vec<u8>>)> {
    let name = format!("snlgen-{:x}", RandomState::new().hash_one(()));
    let create = |path: PathBuf| File::create_new(&path).map(|file| (file, path));
    // On a disk, writing each input takes a sixth of a run. Linux keeps this folder in memory.
    let in_memory = create(Path::new("/dev/shm").join(&name));
    let (mut file, path) = in_memory.or_else(|_| create(env::temp_dir().join(&name)))?;
    let mut worker = Command::new(env::current_exe()?);
    // The user's own flags come later, and override these. libFuzzer's own timeout is 20 minutes. Its
    // search for shorter inputs costs up to a fifth of a run, and the shrinker does that job. Its
    // ranking of inputs costs a tenth, and most boards of the mutator come from no input.
    worker
        .arg(format!("-timeout={}", TIME_LIMIT.as_secs()))
        .args(["-reduce_inputs=0", "-entropic=0"]);
    worker.args(env::args_os().skip(1)).args(last_flags);
    let status =
        worker.env(SHARED_FILE, &path).stdin(Stdio::piped()).spawn().and_then(|mut worker| {
            let _pipe_to_keep_open = worker.stdin.take();
            worker.wait()
        });
    _ = fs::remove_file(path);
    let mut record = Vec::new();
    file.read_to_end(&mut record)?;
    let input = record.split_first_chunk();
    let input = input.and_then(|(length, rest)| rest.get(..u64::from_le_bytes(*length) as usize));
    Ok((status?, input.map(<[u8]>::to_vec)))
}

/// The value of one of libFuzzer's flags. The last one counts.
fn flag(name: &str) -> Option<String> {
    env::args_os().rev().find_map(|argument| Some(argument.to_str()?.strip_prefix(name)?.into()))
}

/// Where libFuzzer would put a crash, but for the kind of hash in its name.
fn new_artifact(input: &[u8]) -> PathBuf {
    let (prefix, mut hasher) =
        (flag("-artifact_prefix=").unwrap_or("./".into()), DefaultHasher::new());
    hasher.write(input);
    let name =
        flag("-exact_artifact_path=").unwrap_or(format!("{prefix}crash-{:016x}", hasher.finish()));
    path::absolute(&name).unwrap_or(name.into())
}

/// The crash files in the folder that a new one would go to.
fn artifacts() -> HashSet<PathBuf> {
    let next = new_artifact(&[]);
    let paths = fs::read_dir(next.with_file_name("")).into_iter().flatten().flatten();
    paths.map(|entry| entry.path()).filter(|path| is_crash_file(path) || *path == next).collect()
}

/// Whether a file is named as libFuzzer names a failing input: any prefix, a kind, and a hash.
pub fn is_crash_file(path: &Path) -> bool {
    const KINDS: [&str; 5] = ["crash", "timeout", "oom", "leak", "minimized-from"];
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.rsplit_once('-').is_some_and(|(head, hash)| {
        KINDS.iter().any(|kind| head.ends_with(kind)) && hash.chars().all(char::is_alphanumeric)
    })
}

fn write_artifact(input: &[u8]) -> Option<PathBuf> {
    let path = new_artifact(input);
    let complain = |error: &_| eprintln!("snlgen: cannot write {}: {error}", path.display());
    fs::write(&path, input).inspect_err(complain).ok().map(|()| path)
}
