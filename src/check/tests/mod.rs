//! The reader and the judge, on text alone.

mod estimates;
mod games;
mod phrases;
mod pig_appeals;
mod pig_boards;
mod pig_extras;
mod pig_games;
mod pig_habits;
mod pig_keys;
mod pig_names;
mod pig_sequels;
mod pig_slips;
mod pig_student;
mod pig_summaries;
mod pile_endings;
mod pile_extras;
mod pile_habits;
mod pile_menus;
mod pile_prompts;
mod pile_refusals;
mod pile_sequels;
mod pile_sloppy;
mod pile_strays;
mod pile_tables;
mod pile_words;
mod playing;
mod scripted;
mod simulations;
mod student;
mod tables;
mod two_and_half;

use super::dialogue::{Patience, Program, Reply, Run, State};
use super::findings::Problem;
use super::{Findings, Kind, read};

/// A program that says these things in turn, whatever it is told.
pub struct Parrot(pub Vec<String>);

impl Program for Parrot {
    fn start(&self, _: u64) -> Result<Box<dyn Run + '_>, Problem> {
        Ok(Box::new(self.0.iter()))
    }
}

impl Run for std::slice::Iter<'_, String> {
    fn reply(&mut self, _: Option<&str>, _: Patience) -> Reply {
        let text = read::plain(self.next().map_or(&[], String::as_bytes));
        Reply { text, state: if self.len() > 0 { State::Waits } else { State::Exits } }
    }
}

fn kinds(found: &[(Kind, super::findings::Finding)]) -> Vec<Kind> {
    found.iter().map(|(kind, _)| *kind).collect()
}

fn first_message(findings: &Findings) -> &str {
    findings.faults.first().map_or("", |(_, fault)| &fault.message)
}

fn messages(findings: &Findings) -> Vec<&str> {
    findings.faults.iter().map(|(_, fault)| fault.message.as_str()).collect()
}
