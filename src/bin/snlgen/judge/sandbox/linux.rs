//! The kernel's part: Landlock for files and TCP, and a filter for the calls that Landlock lets through.

use std::error::Error;

use landlock::{
    ABI, Access as _, AccessFs, AccessNet, CompatLevel, Compatible, Ruleset, RulesetAttr,
    RulesetCreatedAttr, Scope, path_beneath_rules,
};
use rustix::thread::{self, CapabilitySet};
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use super::Access;

/// The first version that holds TCP, in Linux 6.7.
const REQUIRED: ABI = ABI::V4;
/// The last that we have tried.
const NEWEST: ABI = ABI::V10;

/// Calls that no solution needs. A linker does need some, but runs none of the solution's code.
#[rustfmt::skip]
const FORBIDDEN: &[libc::c_long] = &[
    // Landlock holds neither multipath TCP nor, until lately, UDP and the sockets of local services.
    libc::SYS_socket, libc::SYS_connect, libc::SYS_io_uring_setup,
    // Nor does it hold a file's mode, owner, times or attributes.
    libc::SYS_fchmod, libc::SYS_fchmodat, libc::SYS_fchown, libc::SYS_fchownat, libc::SYS_utimensat,
    libc::SYS_setxattr, libc::SYS_lsetxattr, libc::SYS_fsetxattr,
    libc::SYS_removexattr, libc::SYS_lremovexattr, libc::SYS_fremovexattr,
    // `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr`, numbered alike on all processors.
    452, 463, 466, 469,
    // For a moment, the thread of ours that starts a solution is in its sandbox.
    libc::SYS_ptrace, libc::SYS_process_vm_readv, libc::SYS_process_vm_writev, libc::SYS_pidfd_getfd,
];
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER_FORMS: &[libc::c_long] = &[
    libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown, libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_FORMS: &[libc::c_long] = &[];

pub(super) fn restrict_this_thread(access: &Access) -> Result<(), Box<dyn Error + Send + Sync>> {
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

    if !access.is_for_a_tool {
        #[allow(clippy::useless_conversion, reason = "a long has 32 bits on some processors")]
        let calls = FORBIDDEN.iter().chain(OLDER_FORMS).map(|&call| (call.into(), Vec::new()));
        let refuse = SeccompAction::Errno(libc::EACCES.cast_unsigned());
        let processor = std::env::consts::ARCH.try_into()?;
        let filter = SeccompFilter::new(calls.collect(), SeccompAction::Allow, refuse, processor)?;
        seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?;
    }
    Ok(())
}
