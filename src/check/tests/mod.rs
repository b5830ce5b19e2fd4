//! The reader and the judge, on text alone.

mod games;
mod phrases;
mod simulations;
mod student;
mod tables;

use super::{Findings, Kind};

fn kinds(found: &[(Kind, super::Finding)]) -> Vec<Kind> {
    found.iter().map(|(kind, _)| *kind).collect()
}

fn first_message(findings: &Findings) -> &str {
    findings.faults.first().map_or("", |(_, fault)| &fault.message)
}
