//! What one fit holds against a program, and the findings that all the best fits share.

use crate::check::checklist::{Check, Observation, Observations};
use crate::check::dialogue::{Dialogue, Dice, Patience, Program, Transcript};
use crate::check::findings::{Finding, Findings, Kind, Problem};
use crate::check::read::vocabulary;
use crate::check::replay::Replay;

/// A fault that shows in three runs of four passes this many about once in a hundred times.
const REPLAYS: usize = 16;

/// A departure, and the exchange of the run that shows it.
#[derive(Debug, Clone)]
pub struct Charge {
    pub kind: Kind,
    /// The line that was being tried. It fails, as well as the kind's own.
    pub line: Check,
    pub is_a_warning: bool,
    pub cuts_the_game_short: bool,
    pub run: usize,
    pub at: usize,
    /// The line of that reply, if the rest of it has no bearing.
    pub up_to: Option<usize>,
    pub message: String,
    pub replay: Option<Replay>,
}

/// What follows from one fit.
#[derive(Debug, Clone, Default)]
pub struct Case {
    pub charges: Vec<Charge>,
    pub observations: Observations,
    pub doubt: Option<Finding>,
    pub notes: Vec<String>,
    pub readings: Vec<String>,
    /// The words after `check` that fit, if it plays another game.
    pub its_own_exercise: Option<String>,
    /// Whether the same move in the same position was seen to lead to different ones.
    pub has_seen_chance: bool,
    /// A run in which another game started afresh, and the exchange that ended the first.
    pub sequel: Option<(usize, usize)>,
}

impl Charge {
    pub fn new(kind: Kind, (run, at): (usize, usize), message: impl Into<String>) -> Self {
        Self {
            kind,
            line: kind.check(),
            is_a_warning: false,
            cuts_the_game_short: false,
            run,
            at,
            up_to: None,
            message: message.into(),
            replay: None,
        }
    }

    fn is_like(&self, other: &Self) -> bool {
        (self.kind, self.is_a_warning) == (other.kind, other.is_a_warning)
    }
}

impl Case {
    pub fn held(&mut self, check: Check) {
        self.observations.add(check, Observation::Right);
    }

    pub fn started_afresh(&mut self, run: usize, end: usize) {
        self.held(Check::Rematch);
        self.sequel = Some((run, end));
    }

    pub fn unsure(&mut self, check: Check) {
        self.observations.add(check, Observation::Unsure);
    }

    pub fn note_the_unread_verdict(&mut self, words: &str) {
        let words = vocabulary::quoted(words);
        self.notes.push(format!("Whether this names the right winner was not judged: {words}"));
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.charges.iter().any(|charge| charge.kind == kind && !charge.is_a_warning)
    }

    /// Where a fit that is as good has no such charge, the line is not judged.
    pub fn shared_with(mut self, rival: &Self) -> Self {
        let is_in = |case: &Self, charge: &Charge| case.charges.iter().any(|it| it.is_like(charge));
        let all = self.charges.iter().chain(&rival.charges);
        let disputed = all.filter(|charge| !is_in(&self, charge) || !is_in(rival, charge));
        let lines: Vec<Check> = disputed.map(|charge| charge.line).collect();
        self.charges.retain(|charge| is_in(rival, charge));
        if !lines.is_empty() && self.charges.iter().all(|charge| charge.is_a_warning) {
            self.doubt.get_or_insert(Finding::new("Its numbers can be read in two ways, and one of them shows a fault. Say in words what each number is."));
        }
        lines.into_iter().for_each(|line| self.unsure(line));
        self
    }

    /// Unless it is another game, or was not understood.
    pub fn only_its_charges(self) -> Option<Self> {
        let is_judged = !self.has(Kind::Rules) && self.doubt.is_none();
        let Self { charges, has_seen_chance, .. } = self;
        is_judged.then(|| Self { charges, has_seen_chance, ..Self::default() })
    }

    /// The shortest of each kind.
    fn foremost(&self) -> Vec<&Charge> {
        let mut charges: Vec<&Charge> = self.charges.iter().collect();
        charges.sort_by_key(|charge| (charge.kind, charge.is_a_warning, charge.at));
        charges.dedup_by(|later, first| later.is_like(first));
        charges
    }

    fn may_vary(&self, dice: Dice) -> bool {
        self.has_seen_chance || dice == Dice::InTheSource
    }

    /// Types each charge's answers again and again, so that it is known whether they always show it.
    pub fn replay(
        &self,
        program: &dyn Program,
        runs: &mut Vec<Transcript>,
    ) -> Result<bool, Problem> {
        let is_quick =
            |charge: &&Charge| charge.kind != Kind::Hang && self.may_vary(program.dice());
        let charges: Vec<&Charge> = self.foremost().into_iter().filter(is_quick).collect();
        for charge in &charges {
            let (answers, way_in) = (runs[charge.run].answers(charge.at), runs[charge.run].way_in);
            // Past the first round, chance has seldom left the same position.
            let times = if charge.at > way_in + 1 && self.has_seen_chance { 0 } else { REPLAYS };
            for _ in (0..times).take_while(|_| program.has_time_to_spare()) {
                let mut dialogue = Dialogue::open(program, &answers[..way_in])?;
                for answer in &answers[way_in..] {
                    if dialogue.last().waits() {
                        dialogue.answer(answer, Patience::Short);
                    }
                }
                runs.push(dialogue.transcript);
            }
        }
        Ok(!charges.is_empty())
    }

    /// An executable's clock cannot be set, so its replays may all have had the same dice.
    fn is_by_chance(&self, charge: &Charge, runs: &[Transcript], dice: Dice) -> bool {
        let answers = runs[charge.run].answers(charge.at);
        let is_the_same = |run: &usize| {
            runs[*run].answers(charge.at.min(runs[*run].end()))
                == answers[..charge.at.min(runs[*run].end())]
                && (runs[*run].end() >= charge.at || !runs[*run].last().waits())
        };
        let shows_it = |run: &usize| {
            self.charges
                .iter()
                .any(|it| (it.run, it.at, &it.message) == (*run, charge.at, &charge.message))
        };
        let same: Vec<usize> = (0..runs.len()).filter(is_the_same).collect();
        let is_proved =
            same.len() > REPLAYS && (dice != Dice::Unknown || charge.kind.is_about_the_pick());
        self.may_vary(dice) && !(is_proved && same.iter().all(shows_it))
    }

    pub fn enter(self, runs: &[Transcript], dice: Dice, findings: &mut Findings) {
        for charge in self.foremost() {
            let (run, at) = (&runs[charge.run], charge.at);
            let finding = Finding {
                replay: charge.replay.clone().map(Box::new),
                is_by_chance: self.is_by_chance(charge, runs, dice),
                cuts_the_game_short: charge.cuts_the_game_short,
                ..charge.up_to.map_or_else(
                    || run.finding_at(at, &charge.message),
                    |line| run.finding_up_to(at, line, &charge.message),
                )
            };
            findings.record(charge.kind, charge.is_a_warning, finding);
        }
        for charge in &self.charges {
            let observation =
                if charge.is_a_warning { Observation::Warning } else { Observation::Fault };
            findings.observations.add(charge.line, observation);
            if charge.line != charge.kind.check() && !charge.is_a_warning {
                findings.observations.add(charge.kind.check(), observation);
            }
        }
        let is_by_chance = self.may_vary(dice);
        findings.observations.add_all(&self.observations);
        findings.notes.extend(self.notes);
        findings.readings.extend(self.readings);
        findings.its_own_exercise = self.its_own_exercise.or(findings.its_own_exercise.take());
        if let Some(doubt) = self.doubt {
            findings.add(Problem::Doubt(Finding { is_by_chance, ..doubt }));
        }
    }
}
