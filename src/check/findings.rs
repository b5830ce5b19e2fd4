//! What a check found, and the verdict that follows.

use std::str::FromStr;

use super::checklist::{Check, Observation, Observations};
use super::replay::{PrintedTable, Replay};
use super::sandbox::{Confinement, Denial};
use crate::text::{self, Refusal};

/// More than these are of no use to anyone whose dice will differ.
const MOST_ANSWERS_BY_CHANCE: usize = 20;

/// In the order that a report lists them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[derive(strum::Display, strum::EnumString, strum::VariantNames, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Kind {
    Build,
    Crash,
    Hang,
    Table,
    Estimate,
    Turns,
    Seed,
    Range,
    Overdraw,
    RefusesLegal,
    TurnOrder,
    ComputerIllegal,
    Strategy,
    Dice,
    WrongCount,
    WrongWinner,
    NoVerdict,
    Rematch,
    Letter,
    Rules,
}

impl Kind {
    /// Whether it lies in what was done with an answer, and not in what followed.
    pub fn is_about_the_pick(self) -> bool {
        matches!(self, Self::Range | Self::Overdraw | Self::RefusesLegal | Self::Letter)
    }

    /// Whether it ends a game or a run early, so that what would have followed cannot be judged.
    pub fn hides_other_faults(self) -> bool {
        use Kind::{
            Dice, Estimate, Letter, NoVerdict, Overdraw, Range, Rematch, Seed, Strategy,
            WrongWinner,
        };
        ![Range, Overdraw, Letter, Strategy, WrongWinner, NoVerdict, Rematch, Seed, Dice, Estimate]
            .contains(&self)
    }

    /// The kinds that fail a line of the checklist.
    pub fn failing(check: Check) -> impl Iterator<Item = Self> {
        <Self as strum::VariantArray>::VARIANTS
            .iter()
            .copied()
            .filter(move |kind| kind.check() == check)
    }

    /// The line of the checklist that it fails.
    pub fn check(self) -> Check {
        match self {
            Self::Build => Check::Build,
            Self::Crash | Self::Hang => Check::Runs,
            Self::Table => Check::Table,
            Self::Estimate => Check::Estimate,
            Self::Dice => Check::Dice,
            Self::Turns => Check::Turns,
            Self::Seed => Check::Seed,
            Self::Range => Check::Range,
            Self::Overdraw => Check::Overdraw,
            Self::RefusesLegal => Check::LegalPicks,
            Self::ComputerIllegal => Check::ComputerMoves,
            Self::Strategy => Check::Strategy,
            Self::WrongCount => Check::Count,
            Self::WrongWinner | Self::NoVerdict => Check::Winner,
            Self::TurnOrder => Check::TurnOrder,
            Self::Rematch => Check::Rematch,
            Self::Letter => Check::Letter,
            Self::Rules => Check::Rules,
        }
    }
}

/// A typed list of kinds.
#[derive(Debug, Clone)]
pub struct Kinds(pub Vec<Kind>);

impl FromStr for Kinds {
    type Err = Refusal;

    fn from_str(input: &str) -> Result<Self, Refusal> {
        text::items(&input.replace('_', "-"))
            .iter()
            .map(|item| text::name(item))
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Pass,
    Fail,
    Unclear,
}

/// Something to tell the student, with its evidence.
#[derive(Debug, Clone, Default, PartialEq, Eq, serde::Serialize)]
pub struct Finding {
    /// What happened, and what should have.
    pub message: String,
    /// What to type to see it.
    pub answers: Vec<String>,
    /// The last lines of that dialogue.
    pub lines: Vec<String>,
    #[serde(skip)]
    pub replay: Option<Box<Replay>>,
    /// Whether the same answers may lead to another game, which does not show it.
    #[serde(skip)]
    pub is_by_chance: bool,
    /// Whether the game ended there, before its time.
    #[serde(skip)]
    pub cuts_the_game_short: bool,
}

/// Why a run, or a whole check, could not go on.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Problem {
    Fault(Kind, Finding),
    /// Something was not understood, or could not be done here. It is not held against the program.
    Doubt(Finding),
}

impl Finding {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    /// What to type to see it, if anything need be.
    pub fn how_to_see(&self) -> Option<String> {
        let answers = typed(&self.answers);
        match self.is_by_chance {
            _ if self.answers.is_empty() => None,
            true if self.answers.len() > MOST_ANSWERS_BY_CHANCE => Some(format!(
                "This is one game that it played, after {} answers. Yours may go otherwise.",
                self.answers.len()
            )),
            true => Some(format!(
                "This is one game that it played, on the answer{} {answers}. Yours may go otherwise.",
                if self.answers.len() == 1 { "" } else { "s" }
            )),
            false => Some(format!("To see it, type: {answers}")),
        }
    }

    /// The same evidence, for another message.
    pub(super) fn saying(&self, message: impl Into<String>) -> Self {
        Self { message: message.into(), ..self.clone() }
    }
}

impl Problem {
    pub fn doubt(message: impl Into<String>) -> Self {
        Self::Doubt(Finding::new(message))
    }

    /// The same, where its answers need not show it again.
    pub fn by_chance(mut self) -> Self {
        let (Self::Fault(_, finding) | Self::Doubt(finding)) = &mut self;
        finding.is_by_chance = true;
        self
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Findings {
    /// One of each kind: the one with the fewest answers.
    pub faults: Vec<(Kind, Finding)>,
    pub warnings: Vec<(Kind, Finding)>,
    pub doubt: Option<Finding>,
    pub observations: Observations,
    /// What was left unjudged.
    pub notes: Vec<String>,
    /// How its output was understood, so that a misreading can be noticed.
    pub readings: Vec<String>,
    pub compiler_warnings: Vec<String>,
    /// Of the tables that it printed, the one of most turns.
    pub table: Option<PrintedTable>,
    /// The words after `check` that fit a program which plays another game.
    pub its_own_exercise: Option<String>,
    /// Whether the check got to its end, so that it can be a pass.
    pub complete: bool,
    /// The student's files that were used, the main one first.
    pub files: Vec<String>,
    pub other_programs: Vec<String>,
    /// What else they sent, for a person to read.
    pub documents: Vec<String>,
    /// How it was run, if it was.
    pub confinement: Option<Confinement>,
}

impl Findings {
    pub fn add(&mut self, problem: Problem) {
        match problem {
            Problem::Fault(kind, finding) => self.fault(kind, finding),
            Problem::Doubt(finding) => _ = self.doubt.get_or_insert(finding),
        }
    }

    /// Runs a check, which may add findings on its way and may be cut short by one more.
    pub fn of(check: impl FnOnce(&mut Self) -> Result<(), Problem>) -> Self {
        let mut findings = Self::default();
        match check(&mut findings) {
            Ok(()) => findings.complete = true,
            Err(problem) => findings.add(problem),
        }
        findings
    }

    /// A program that went wrong after it was refused something cannot be judged.
    pub(super) fn after(self, denial: &Denial) -> Self {
        let lines = denial.line().map(|line| clipped(line.trim())).into_iter().collect();
        if self.verdict() == Verdict::Pass && denial.line().is_some() {
            let notes = [self.notes, vec![denial.message()]].concat();
            return Self { notes, ..self };
        }
        Self::of(|_| Err(Problem::Doubt(Finding { lines, ..Finding::new(denial.message()) })))
    }

    /// Whether it came to a stop that it did not choose.
    pub(super) fn has_stopped(&self) -> bool {
        let stops =
            |(kind, _): &(Kind, _)| matches!(kind, Kind::Crash | Kind::Hang | Kind::NoVerdict);
        self.faults.iter().any(stops) || self.doubt.is_some()
    }

    pub(super) fn held(&mut self, check: Check) {
        self.observations.add(check, Observation::Right);
    }

    pub(super) fn fault(&mut self, kind: Kind, finding: Finding) {
        self.observations.add(kind.check(), Observation::Fault);
        keep_shortest(&mut self.faults, kind, finding);
    }

    pub(super) fn warn(&mut self, check: Check, kind: Kind, finding: Finding) {
        self.observations.add(check, Observation::Warning);
        keep_shortest(&mut self.warnings, kind, finding);
    }

    /// Keeps a finding whose line is accounted for.
    pub(super) fn record(&mut self, kind: Kind, is_a_warning: bool, finding: Finding) {
        keep_shortest(
            if is_a_warning { &mut self.warnings } else { &mut self.faults },
            kind,
            finding,
        );
    }

    pub(super) fn has(&self, kind: Kind) -> bool {
        self.faults.iter().chain(&self.warnings).any(|(found, _)| *found == kind)
    }

    /// Their lines are then not judged, unless another kind of fault fails them. A line that
    /// is shared with a kind that counts stays as it is, if nothing of these was found there.
    pub(super) fn leave_out(&mut self, kinds: &[Kind]) {
        let voids_its_line = |kind: &&Kind| {
            self.has(**kind) || Kind::failing(kind.check()).all(|other| kinds.contains(&other))
        };
        let lines: Vec<Check> =
            kinds.iter().filter(voids_its_line).map(|kind| kind.check()).collect();
        for findings in [&mut self.faults, &mut self.warnings] {
            findings.retain(|(kind, _)| !kinds.contains(kind));
        }
        let fails = |check| self.faults.iter().any(|(kind, _)| kind.check() == check);
        for check in lines.into_iter().filter(|&check| !fails(check)) {
            self.observations.forget(check);
        }
        if kinds.contains(&Kind::Table) {
            self.observations.forget(Check::Fractions);
        }
    }

    /// Applies a marker's choices: whether warnings count, and which kinds do not.
    pub fn marked(mut self, strict: bool, skipped: &[Kind]) -> Self {
        if strict {
            self.observations.count_warnings_as_faults();
            for (kind, warning) in std::mem::take(&mut self.warnings) {
                if !self.has(kind) {
                    keep_shortest(&mut self.faults, kind, warning);
                }
            }
        }
        self.leave_out(skipped);
        if !self.complete && self.faults.is_empty() {
            self.add(Problem::doubt(
                "A fault of a kind that was skipped kept the rest from being checked.",
            ));
        }
        self
    }

    pub fn foremost_mut(&mut self) -> Option<&mut Finding> {
        self.faults.first_mut().map(|(_, fault)| fault).or(self.doubt.as_mut())
    }

    pub fn verdict(&self) -> Verdict {
        match (self.faults.is_empty(), &self.doubt) {
            (false, _) => Verdict::Fail,
            (true, Some(_)) => Verdict::Unclear,
            (true, None) => Verdict::Pass,
        }
    }
}

fn keep_shortest(findings: &mut Vec<(Kind, Finding)>, kind: Kind, finding: Finding) {
    match findings.binary_search_by_key(&kind, |(kind, _)| *kind) {
        Ok(at) if finding.answers.len() < findings[at].1.answers.len() => findings[at].1 = finding,
        Ok(_) => {}
        Err(at) => findings.insert(at, (kind, finding)),
    }
}

pub fn typed(answers: &[String]) -> String {
    let each = answers.iter().map(|answer| if answer.is_empty() { "(Enter)" } else { answer });
    each.collect::<Vec<_>>().join(", ")
}

pub fn clipped(line: &str) -> String {
    const LONGEST: usize = 160;
    match line.char_indices().nth(LONGEST) {
        Some((cut, _)) => format!("{}...", &line[..cut]),
        None => line.trim_end().to_owned(),
    }
}
