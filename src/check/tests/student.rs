//! A pretended student's game, with any wording and at most one planted fault.

use std::cell::Cell;

use super::phrases;
use crate::check::dialogue::{Patience, Program, Reply, Run, State};
use crate::check::{Kind, Problem, read};
use crate::rng::FairRng;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Bug {
    TakesZero,
    TakesNegatives,
    TakesTooMany,
    ForfeitsTheTurn,
    Overdraws,
    RefusesTheMost,
    ComputerOverdraws,
    ComputerTakesNone,
    MissesTheWin,
    Miscounts,
    SwapsTheWinner,
    EndsInSilence,
    Crashes,
    Hangs,
}

impl Bug {
    pub fn kind(self) -> Kind {
        match self {
            Self::TakesZero | Self::TakesNegatives | Self::TakesTooMany => Kind::Range,
            Self::Overdraws => Kind::Overdraw,
            Self::RefusesTheMost => Kind::RefusesLegal,
            Self::ForfeitsTheTurn | Self::ComputerOverdraws | Self::ComputerTakesNone => {
                Kind::ComputerIllegal
            }
            Self::MissesTheWin => Kind::Strategy,
            Self::Miscounts => Kind::WrongCount,
            Self::SwapsTheWinner => Kind::WrongWinner,
            Self::EndsInSilence => Kind::NoVerdict,
            Self::Crashes => Kind::Crash,
            Self::Hangs => Kind::Hang,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Afterwards {
    Exits,
    Asks(&'static str),
    StartsAgain,
}

#[derive(Debug)]
pub struct Student {
    start: i64,
    most: i64,
    bug: Option<Bug>,
    moves_at_random: bool,
    stops_at_one: bool,
    welcome: &'static str,
    gate: Option<(&'static str, &'static str)>,
    prompt: String,
    /// What it says between the two moves.
    halfway: String,
    computers_move: &'static str,
    pause: Option<&'static str>,
    refusal: &'static str,
    verdicts: (&'static str, &'static str, bool),
    afterwards: Afterwards,
    runs: Cell<u64>,
}

fn one_of<T: Copy>(items: &[T], rng: &mut FairRng) -> T {
    items[rng.below(items.len() as u32) as usize]
}

impl Student {
    pub fn drawn(seed: u64, (start, most): (i64, i64), bug: Option<Bug>) -> Self {
        let rng = &mut FairRng::new(seed, 0);
        let needs_both = matches!(
            bug,
            Some(
                Bug::Miscounts
                    | Bug::RefusesTheMost
                    | Bug::ForfeitsTheTurn
                    | Bug::ComputerOverdraws
            )
        );
        let (pile, prompt) = (one_of(phrases::PILES, rng), one_of(phrases::PROMPTS, rng));
        let (echo, computers_move) = (one_of(phrases::ECHOES, rng), one_of(phrases::MOVES, rng));
        let (prompt, halfway, computers_move) = match rng.below(if needs_both { 4 } else { 6 }) {
            0 => (format!("{pile}{prompt}"), echo.to_owned(), computers_move),
            1 => (format!("{pile}{prompt}"), format!("{echo}{pile}"), computers_move),
            2 => (
                one_of(phrases::PROMPTS_WITH_THE_PILE, rng).to_owned(),
                echo.to_owned(),
                computers_move,
            ),
            3 => (prompt.to_owned(), format!("{echo}{pile}"), computers_move),
            4 => (format!("{pile}{prompt}"), echo.to_owned(), ""),
            _ => (prompt.to_owned(), echo.to_owned(), computers_move),
        };
        let readable: Vec<_> = phrases::VERDICTS
            .iter()
            .copied()
            .filter(|verdict| verdict.2 || bug != Some(Bug::SwapsTheWinner))
            .collect();
        let refusals = &phrases::REFUSALS[usize::from(bug == Some(Bug::ForfeitsTheTurn)) * 2..];
        let afterwards = match rng.below(4) {
            _ if bug == Some(Bug::EndsInSilence) => Afterwards::Exits,
            0 => Afterwards::Asks(one_of(phrases::OFFERS, rng)),
            1 if prompt.contains("{p}") => Afterwards::StartsAgain,
            _ => Afterwards::Exits,
        };
        Self {
            start,
            most,
            bug,
            moves_at_random: start == 23 && (rng.below(2) == 0 || bug == Some(Bug::Overdraws)),
            stops_at_one: rng.below(2) == 0,
            welcome: one_of(phrases::WELCOMES, rng),
            gate: (rng.below(3) == 0).then(|| one_of(phrases::GATES, rng)),
            prompt,
            halfway,
            computers_move,
            pause: (rng.below(8) == 0).then_some("Press Enter to continue"),
            refusal: one_of(refusals, rng),
            verdicts: one_of(&readable, rng),
            afterwards,
            runs: Cell::new(seed),
        }
    }

    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }
}

impl Program for Student {
    fn start(&self) -> Result<Box<dyn Run + '_>, Problem> {
        let rng = FairRng::new(self.runs.replace(self.runs.get().wrapping_add(1)), 1);
        Ok(Box::new(Playing {
            student: self,
            rng,
            at: At::Start,
            pile: self.start,
            round: 1,
            pick: 0,
            take: 0,
            text: String::new(),
        }))
    }
}

#[derive(Clone, Copy)]
enum At {
    Start,
    Gate(&'static str, &'static str),
    Pick,
    Pause,
    Offer,
}

struct Playing<'a> {
    student: &'a Student,
    rng: FairRng,
    at: At,
    pile: i64,
    round: i64,
    pick: i64,
    take: i64,
    text: String,
}

impl Run for Playing<'_> {
    fn reply(&mut self, answer: Option<&str>, _: Patience) -> Reply {
        let answer = answer.unwrap_or_default();
        let state = match self.at {
            At::Start => {
                self.say(self.student.welcome);
                match self.student.gate {
                    Some((question, key)) => self.ask(question, At::Gate(question, key)),
                    None => self.ask_for_a_pick(),
                }
            }
            At::Gate(_, key) if key == "*" || answer == self.filled(key) => self.ask_for_a_pick(),
            At::Gate(question, _) => self.ask(question, self.at),
            At::Pick => self.person_moves(answer.parse().unwrap_or(99)),
            At::Pause => self.computer_moves(),
            At::Offer => State::Exits,
        };
        Reply { text: read::plain(std::mem::take(&mut self.text).as_bytes()), state }
    }
}

impl Playing<'_> {
    fn filled(&self, phrase: &str) -> String {
        let Student { start, most, .. } = *self.student;
        let values = [
            ("{p}", self.pile),
            ("{s}", start),
            ("{m}", most),
            ("{h}", self.pick),
            ("{c}", self.take),
            ("{r}", self.round),
        ];
        let drawn = phrase.replace("{d}", &"| ".repeat(self.pile.max(0) as usize));
        values.into_iter().fold(drawn, |text, (mark, value)| text.replace(mark, &value.to_string()))
    }

    fn say(&mut self, phrase: &str) {
        self.text += &self.filled(phrase);
    }

    fn ask(&mut self, question: &str, at: At) -> State {
        self.say(question);
        self.at = at;
        State::Waits
    }

    fn ask_for_a_pick(&mut self) -> State {
        self.ask(&self.student.prompt, At::Pick)
    }

    fn person_moves(&mut self, pick: i64) -> State {
        let student = self.student;
        self.pick = pick;
        let is_accepted = match pick {
            0 => student.has(Bug::TakesZero),
            ..0 => student.has(Bug::TakesNegatives),
            _ if pick > student.most => student.has(Bug::TakesTooMany) && pick < 99,
            _ if pick > self.pile => student.has(Bug::Overdraws),
            _ => pick < student.most || !student.has(Bug::RefusesTheMost),
        };
        if !is_accepted {
            self.say(student.refusal);
            return if student.has(Bug::ForfeitsTheTurn) {
                self.computer_moves()
            } else {
                self.ask_for_a_pick()
            };
        }
        self.pile -= pick;
        self.say(&student.halfway);
        match (self.pile, student.pause) {
            (..=0, _) => self.end(false),
            (2..=4, _) if student.has(Bug::Crashes) => {
                State::Crashes("a division by zero".to_owned())
            }
            (2..=4, _) if student.has(Bug::Hangs) => State::Hangs,
            (_, Some(pause)) => self.ask(pause, At::Pause),
            (_, None) => self.computer_moves(),
        }
    }

    fn computer_moves(&mut self) -> State {
        let student = self.student;
        self.take = match self.pile {
            2 if student.has(Bug::ComputerOverdraws) => 3,
            2 if student.has(Bug::ComputerTakesNone) => 0,
            4 if student.has(Bug::MissesTheWin) => 1,
            1 => 1,
            pile if pile <= student.most + 1 => pile - 1,
            _ if student.moves_at_random => i64::from(self.rng.below(student.most as u32)) + 1,
            _ => (student.most + 1 - self.pick).clamp(1, student.most),
        };
        self.pile -= self.take + i64::from(student.has(Bug::Miscounts) && self.round == 3);
        self.round += 1;
        self.say(student.computers_move);
        match self.pile {
            ..=0 => self.end(true),
            1 if student.stops_at_one => self.end(false),
            _ => self.ask_for_a_pick(),
        }
    }

    fn end(&mut self, person_won: bool) -> State {
        let student = self.student;
        if !student.has(Bug::EndsInSilence) {
            self.say(if person_won ^ student.has(Bug::SwapsTheWinner) {
                student.verdicts.0
            } else {
                student.verdicts.1
            });
        }
        match student.afterwards {
            Afterwards::Exits => State::Exits,
            Afterwards::Asks(offer) => self.ask(offer, At::Offer),
            Afterwards::StartsAgain => {
                (self.pile, self.round) = (student.start, 1);
                self.ask_for_a_pick()
            }
        }
    }
}
