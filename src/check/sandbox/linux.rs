//! Applying the [policy](super::policy) with Landlock and seccomp.

use std::collections::BTreeMap;
use std::error::Error;
use std::process::Command;
use std::{env, fs, io};

use landlock::{
    ABI, Access, AccessFs, LandlockStatus, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope,
    path_beneath_rules,
};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};
use syscalls::Sysno;

use super::policy::{CALLS, CALLS_IF, Condition, IGNORED_CALLS, LATER_CALLS};
use super::rights::Rights;

/// An older kernel enforces what it knows, and the policy refuses the calls that it cannot guard.
const NEWEST: ABI = ABI::V9;

type Calls = BTreeMap<i64, Vec<SeccompRule>>;

/// This program again, even if its file has been replaced since. It restricts itself.
pub fn ourselves(_: Option<&Rights>) -> io::Result<Command> {
    Ok(Command::new("/proc/self/exe"))
}

/// Confines this process, which must have one thread, and all that it starts.
pub fn restrict(rights: &Rights) -> Result<(), Box<dyn Error>> {
    // If memory does run out, the kernel should pick this program and no other.
    let _ = fs::write("/proc/self/oom_score_adj", "1000");
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    let version = restrict_files(rights)?;
    let ignored = || numbers(IGNORED_CALLS).map(|call| (call, Vec::new()));
    filter(ignored().collect(), SeccompAction::Errno(0), SeccompAction::Allow)?;
    // A C library takes this error for an old kernel, and tries the older call.
    let refusal = SeccompAction::Errno(libc::ENOSYS as u32);
    filter(allowed(version)?.into_iter().chain(ignored()).collect(), SeccompAction::Allow, refusal)
}

/// Returns the version of Landlock that is enforced.
fn restrict_files(rights: &Rights) -> Result<u8, Box<dyn Error>> {
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(NEWEST))?
        .scope(Scope::from_all(NEWEST))?
        .create()?
        .add_rules(path_beneath_rules(&rights.read, AccessFs::from_read(NEWEST)))?
        .add_rules(path_beneath_rules(&rights.write, AccessFs::from_all(NEWEST)))?
        .restrict_self()?;
    match status.landlock {
        LandlockStatus::Available { effective_abi, .. } => Ok(effective_abi as u8),
        LandlockStatus::NotEnabled => Err("this kernel has Landlock turned off".into()),
        LandlockStatus::NotImplemented => {
            Err("this kernel offers no Landlock, which came with Linux 5.13".into())
        }
    }
}

fn allowed(version: u8) -> Result<Calls, Box<dyn Error>> {
    let later = LATER_CALLS.iter().filter(|(since, _)| *since <= version).map(|(_, calls)| *calls);
    let mut calls: Calls =
        later.chain([CALLS]).flat_map(numbers).map(|call| (call, Vec::new())).collect();
    let condition = |&(place, mask, value): &Condition| {
        let [mask, value] = [mask, value].map(|bits| u64::from(bits.cast_unsigned()));
        SeccompCondition::new(place, SeccompCmpArgLen::Dword, SeccompCmpOp::MaskedEq(mask), value)
    };
    for (_, name, conditions) in CALLS_IF.iter().filter(|(since, ..)| *since <= version) {
        for call in numbers(name) {
            let conditions = conditions.iter().map(condition).collect::<Result<_, _>>()?;
            calls.entry(call).or_default().push(SeccompRule::new(conditions)?);
        }
    }
    Ok(calls)
}

/// Newer processors lack the oldest calls.
fn numbers(names: &str) -> impl Iterator<Item = i64> {
    names.split_whitespace().flat_map(str::parse).map(|call: Sysno| call.id().into())
}

fn filter(calls: Calls, listed: SeccompAction, other: SeccompAction) -> Result<(), Box<dyn Error>> {
    let filter = SeccompFilter::new(calls, other, listed, env::consts::ARCH.try_into()?)?;
    Ok(seccompiler::apply_filter(&BpfProgram::try_from(filter)?)?)
}

#[cfg(all(test, target_arch = "x86_64"))]
mod tests {
    use super::*;

    #[test]
    fn the_policy_misspells_no_call_and_lists_none_in_two_ways() {
        let plain = [CALLS, IGNORED_CALLS].into_iter().chain(LATER_CALLS.map(|(_, calls)| calls));
        let mut names: Vec<&str> = CALLS_IF.iter().map(|(_, name, _)| *name).collect();
        names.dedup();
        names.extend(plain.flat_map(str::split_whitespace));
        let unknown: Vec<_> = names.iter().filter(|name| name.parse::<Sysno>().is_err()).collect();
        assert_eq!(unknown, [&"fstatat"], "which is ARM's name for newfstatat");
        assert_eq!(std::collections::BTreeSet::from_iter(&names).len(), names.len());
    }

    #[test]
    fn what_an_older_landlock_cannot_guard_is_refused() {
        for (call, since) in [(Sysno::truncate, 3), (Sysno::kill, 6), (Sysno::socket, 9)] {
            let is_allowed = |version| allowed(version).unwrap().contains_key(&call.id().into());
            assert!(is_allowed(since) && !is_allowed(since - 1), "{call}");
        }
    }
}
