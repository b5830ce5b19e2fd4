//! A pretended program that is one short function.

use std::cell::Cell;

use crate::check::dialogue::{Patience, Program, Reply, Run, State};
use crate::check::findings::Problem;
use crate::check::judge::pig_game;
use crate::check::{Assignment, Findings, Verdict};
use crate::games::dice::FairRng;

/// What a run remembers.
pub struct Table {
    pub rng: FairRng,
    pub replies: usize,
    /// The first answer.
    pub mode: String,
    pub mover: usize,
    pub pile: i64,
    pub scores: [i64; 2],
    pub rolls: Vec<i64>,
}

/// A reply to an answer. The game is over once a reply has `wins` or `Bye` in it. It hangs after `Zzz`,
/// floods after `etc.`, crashes after `Exception`, and ends in silence in place of `Quit`.
pub type Script = fn(&mut Table, &str) -> String;

struct Scripted {
    script: Script,
    runs: Cell<u64>,
}

impl Program for Scripted {
    fn next_seed(&self) -> u64 {
        self.runs.replace(self.runs.get() + 1)
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Run + '_>, Problem> {
        let table = Table {
            rng: FairRng::new(seed, 0),
            replies: 0,
            mode: String::new(),
            mover: 0,
            pile: 20,
            scores: [0; 2],
            rolls: Vec::new(),
        };
        Ok(Box::new((self.script, table)))
    }
}

impl Run for (Script, Table) {
    fn reply(&mut self, answer: Option<&str>, _: Patience) -> Reply {
        let (script, table) = self;
        if table.replies == 1 {
            table.mode = answer.unwrap_or_default().to_owned();
        }
        let text = script(table, answer.unwrap_or_default());
        table.replies += 1;
        if text == "Quit" {
            return Reply { text: String::new(), state: State::Exits };
        }
        let state = match () {
            () if text.ends_with("etc.") => State::Floods,
            () if text.contains("wins") || text.contains("Bye") => State::Exits,
            () if text.ends_with("Exception") => State::Crashes(text.clone()),
            () if text.contains("Zzz") => State::Hangs,
            () => State::Waits,
        };
        Reply { text, state }
    }
}

impl Table {
    pub fn name(&self) -> &'static str {
        ["Player 1", "Player 2"][self.mover]
    }

    /// Takes a pick of 1 to `most`, and passes the turn.
    pub fn take(&mut self, answer: &str, most: i64) -> Option<i64> {
        let pick = answer.parse().ok().filter(|pick| (1..=most).contains(pick))?;
        (self.pile, self.mover) = (self.pile - pick, 1 - self.mover);
        Some(pick)
    }

    pub fn roll(&mut self) -> i64 {
        let die = 1 + i64::from(self.rng.below(6));
        self.rolls.push(die);
        die
    }

    pub fn total(&self) -> i64 {
        self.rolls.iter().sum()
    }

    pub fn end_the_turn(&mut self, gain: i64, goal: i64) -> String {
        self.scores[self.mover] += gain;
        self.rolls.clear();
        let (name, score) = (self.name(), self.scores[self.mover]);
        self.mover = 1 - self.mover;
        match score >= goal {
            true => format!("{name} has {score} points.\n{name} wins!\n"),
            false => format!("{name} has {score} points.\nIt is {}'s turn.\n", self.name()),
        }
    }
}

pub fn judged(script: Script, exercise: &dyn Assignment) -> Findings {
    let program = Scripted { script, runs: Cell::new(0) };
    Findings::of(|findings| exercise.judge(&program, &[], findings))
}

pub fn assert_passes(script: Script, exercise: &dyn Assignment) {
    let findings = judged(script, exercise);
    assert_eq!(findings.verdict(), Verdict::Pass, "{findings:?}");
}

/// For a game of Pig, which must also have been played with these keys.
pub fn assert_passes_with(script: Script, roll: &str, hold: &str) {
    let findings = judged(script, &pig_game::Exercise::GAME);
    let keys = format!("It was told to roll with {roll}, and to hold with {hold}.");
    assert_eq!(findings.verdict(), Verdict::Pass, "{findings:?}");
    assert!(findings.readings.contains(&keys), "{keys} {findings:?}");
}
