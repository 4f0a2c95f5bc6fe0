//! The kernel's part: Landlock for files and TCP, and a filter for the calls that Landlock lets through.

use std::error::Error;
use std::ffi::c_long;

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, Scope, path_beneath_rules,
};
use rustix::process::{self, DumpableBehavior};
use rustix::thread::{self, CapabilitySet};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

use super::Access;

/// The first version that restricts TCP, in Linux 6.7.
const REQUIRED: ABI = ABI::V4;
/// The last that we have tried.
const NEWEST: ABI = ABI::V10;

/// Calls that fail. Landlock restricts neither multipath TCP nor keyrings, nor until lately UDP and the
/// sockets of local services.
#[rustfmt::skip]
const REFUSED: &[c_long] = &[
    libc::SYS_socket, libc::SYS_connect, libc::SYS_io_uring_setup,
    libc::SYS_keyctl, libc::SYS_add_key, libc::SYS_request_key,
];
/// Calls that change a file's mode, owner, times or attributes, which Landlock does not restrict either.
/// They do nothing, and seem to succeed, so that a solution can still copy a file.
#[rustfmt::skip]
const SKIPPED: &[c_long] = &[
    libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat,
    libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr,
    // `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr`, numbered alike on all processors.
    452, 463, 466, 469,
];
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER_SKIPPED: &[c_long] = &[
    libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown, libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_SKIPPED: &[c_long] = &[];

pub(super) fn restrict_this_thread(access: &Access) -> Result<(), Box<dyn Error + Send + Sync>> {
    // For a moment this thread is in the solution's sandbox, so the solution could read our memory.
    process::set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
    // Root keeps only its right to other users' files, which Landlock bounds.
    let mut powers = thread::capabilities(None)?;
    for set in [&mut powers.effective, &mut powers.permitted, &mut powers.inheritable] {
        *set &= CapabilitySet::DAC_OVERRIDE;
    }
    thread::set_capabilities(None, powers)?;

    let writable =
        access.write.iter().map(AsRef::as_ref).chain([std::path::Path::new("/dev/null")]);
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(REQUIRED))?
        .handle_access(AccessNet::from_all(REQUIRED))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(NEWEST))?
        .handle_access(AccessNet::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(&access.read, AccessFs::from_read(NEWEST)))?
        .add_rules(path_beneath_rules(writable, AccessFs::from_all(NEWEST)))?
        .restrict_self()?;

    // A pair of datagram sockets could send to a local service. The mask takes in SOCK_RAW, its alias.
    let is_datagram = SeccompCondition::new(
        1,
        SeccompCmpArgLen::Dword,
        SeccompCmpOp::MaskedEq(0b1110),
        libc::SOCK_DGRAM as u64,
    )?;
    let pairs = (libc::SYS_socketpair, vec![SeccompRule::new(vec![is_datagram])?]);
    let always = |&call: &c_long| (call, Vec::new());
    answer_with(libc::EACCES, REFUSED.iter().map(always).chain([pairs]))?;
    // A linker sets the mode of its output, and runs none of the solution's code.
    if !access.is_for_a_tool {
        answer_with(0, SKIPPED.iter().chain(OLDER_SKIPPED).map(always))?;
    }
    Ok(())
}

/// Has the kernel answer these calls with an error number, where their rules hold, and not run them.
fn answer_with(
    error: i32,
    calls: impl Iterator<Item = (c_long, Vec<SeccompRule>)>,
) -> seccompiler::Result<()> {
    /// On x86-64, each call has a second number, with this bit set.
    const X32: c_long = 0x4000_0000;
    #[allow(clippy::useless_conversion, reason = "a long has 32 bits on some processors")]
    let calls =
        calls.flat_map(|(call, rules)| [call, call | X32].map(|it| (it.into(), rules.clone())));
    let (answer, processor) =
        (SeccompAction::Errno(error.cast_unsigned()), std::env::consts::ARCH.try_into()?);
    let filter = SeccompFilter::new(calls.collect(), SeccompAction::Allow, answer, processor)?;
    seccompiler::apply_filter(&BpfProgram::try_from(filter)?)
}
