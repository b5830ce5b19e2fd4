//! What a program seems to be, when it is not what it was checked as.

use std::cell::Cell;

use lazy_regex::regex;

use super::checklist::{Check, Status};
use super::dialogue::{Dice, Patience, Program, Reply, Run, State};
use super::exercise::Exercise;
use super::findings::{Findings, Kind, Problem};

/// Enough to find the way in, and to play a few games.
const MOST_RUNS: usize = 50;
/// A program with one of these may only have been forced into an exercise's mould.
const OF_ANOTHER_SHAPE: [Kind; 4] = [Kind::Rules, Kind::Turns, Kind::TurnOrder, Kind::RefusesLegal];

/// Whether a check has seen anything that only its own exercise would do.
pub fn is_its_exercise(exercise: &Exercise, findings: &Findings) -> bool {
    findings.has(Kind::Rules)
        || match findings.observations.status(exercise.assignment().telltale()) {
            Status::Held { .. } => true,
            // Any numbers can be taken for a table or a figure, unless they follow the count that was typed.
            Status::Failed { .. } => {
                let has_a_count =
                    exercise.checklist().iter().any(|(check, _)| *check == Check::Turns);
                !has_a_count || findings.observations.status(Check::Turns).is_held()
            }
            Status::NotJudged => findings.observations.was_right(exercise.assignment().telltale()),
        }
}

/// Has a short try at each of the others.
pub fn another_exercise(program: &dyn Program, tried: &Exercise) -> Option<Exercise> {
    let is_new = |other: &Exercise| match (other, tried) {
        (Exercise::Takeaway(_), Exercise::Takeaway(_)) => false,
        _ => other.assignment().name() != tried.assignment().name(),
    };
    Exercise::ALL.into_iter().filter(is_new).find(|other| {
        let glance = Glance { program, runs_left: Cell::new(MOST_RUNS) };
        let findings = Findings::of(|findings| other.assignment().judge(&glance, &[], findings));
        let telltale = other.assignment().telltale();
        let has_failed = matches!(findings.observations.status(telltale), Status::Failed { .. });
        findings.observations.was_right(telltale)
            && !has_failed
            && !OF_ANOTHER_SHAPE.into_iter().any(|kind| findings.has(kind))
    })
}

/// The games that no exercise takes, by the words of a program's source or of its output.
pub fn out_of_reach(text: &str) -> Option<&'static str> {
    let kinds = [
        (
            regex!(
                r"\b(import|from) +(tkinter|pygame|turtle|javafx)|<(SFML|SDL)|(new|extends) JFrame|JOptionPane\.show"
            ),
            "It seems to play in a window, and only a text terminal can be checked.",
        ),
        (
            regex!(r"(?i)\b((two|2|both|pair of) (six.sided )?dice|snake.?eyes)\b"),
            "It seems to be Pig with two dice, and only one die can be checked.",
        ),
        (
            regex!(
                r"(?i)\b(which|choose a|select a|pick a) (pile|heap|row)|(three|3) (piles|heaps|rows)"
            ),
            "It seems to be Nim with several heaps, and only one pile can be checked.",
        ),
    ];
    kinds.into_iter().find(|(words, _)| words.is_match(text)).map(|(_, kind)| kind)
}

/// A program with few runs and little patience to give.
struct Glance<'a> {
    program: &'a dyn Program,
    runs_left: Cell<usize>,
}

struct HastyRun<'a> {
    run: Box<dyn Run + 'a>,
    runs_left: &'a Cell<usize>,
}

impl Program for Glance<'_> {
    fn start(&self, seed: u64) -> Result<Box<dyn Run + '_>, Problem> {
        let left = self.runs_left.get().checked_sub(1).ok_or_else(|| Problem::doubt(""))?;
        self.runs_left.set(left);
        Ok(Box::new(HastyRun { run: self.program.start(seed)?, runs_left: &self.runs_left }))
    }

    fn next_seed(&self) -> u64 {
        self.program.next_seed()
    }

    fn dice(&self) -> Dice {
        self.program.dice()
    }

    fn has_time_to_spare(&self) -> bool {
        false
    }
}

impl Run for HastyRun<'_> {
    fn reply(&mut self, answer: Option<&str>, _: Patience) -> Reply {
        let reply = self.run.reply(answer, Patience::Short);
        if reply.state == State::Hangs {
            self.runs_left.set(0);
        }
        reply
    }
}
