//! A pretended student's Pig, die by die, in any wording and with at most one planted fault.

use std::cell::Cell;

use super::student::one_of;
use crate::check::Kind;
use crate::check::dialogue::{Patience, Program, Reply, Run, State};
use crate::check::findings::Problem;
use crate::check::judge::pig_game::Variant;
use crate::games::dice::FairRng;

/// `{n}` is the mover's name, `{d}` the die, `{t}` the turn total, `{s}` the mover's score and `{o}` the other's.
const HEADINGS: &[&str] =
    &["It is {n}'s turn.\n", "--- {n}: {s}, against {o} ---\n", "\n{n} has {s} points.\n"];
const ROLLS: &[&str] = &[
    "Roll: {d}\n",
    "{n} rolled a {d}. Turn total: {t}\n",
    "Wurf {d}, Summe {t}\n",
    "{n} throws {d}\n",
];
const ONES: &[&str] = &[
    "Roll: 1\nTurn total: 0\nNew score: {s}\n",
    "{n} rolled a 1 and stays on {s}.\n",
    "Pig! {n} still has {s}.\n",
];
const HOLDS: &[&str] = &[
    "Turn total: {t}\nNew score: {s}\n",
    "{n} banks {t}, and now has {s}.\n",
    "{n} now has {s}.\n",
];
const VERDICTS: &[&str] = &["{n} wins!\n", "Game over. The winner is {n}.\n"];
/// With the answer that means yes.
const OFFERS: &[Option<(&str, &str)>] = &[
    Some(("Play again? (y/n) ", "y")),
    Some(("Enter 7 for a new game, or 0 to quit: ", "7")),
    Some(("Noch einmal? (ja/nein) ", "ja")),
    None,
    None,
];
/// With the answers that roll and hold.
const CHOICES: &[(&str, &str, &str)] = &[
    ("Roll or hold (r/h)? ", "r", "h"),
    ("Turn total: {t}. Roll or hold (r/h)? ", "r", "h"),
    ("Roll again? (y/n) ", "y", "n"),
    ("Hold now? (y/n) ", "n", "y"),
    ("1) Bank\n2) Roll\nChoice: ", "2", "1"),
    ("Press Enter to roll, or s to stop: ", "", "s"),
    ("Weiter? (j/n) ", "j", "n"),
];

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::VariantArray)]
pub enum Bug {
    FiveSides,
    StartsAtZero,
    OneBanksTheTotal,
    OneLosesTheScore,
    HoldLosesAPoint,
    HoldReplacesTheScore,
    CarriesTheTotal,
    OneKeepsTheTurn,
    HoldKeepsTheTurn,
    HoldsLate,
    HoldsEarly,
    ForgetsTheGoal,
    SwapsTheWinner,
    OtherGoal,
    KeepsTheScores,
    IgnoresANo,
    Crashes,
    Hangs,
}

impl Bug {
    pub fn kind(self) -> Kind {
        match self {
            Self::FiveSides | Self::StartsAtZero => Kind::Dice,
            Self::OneBanksTheTotal
            | Self::OneLosesTheScore
            | Self::HoldLosesAPoint
            | Self::HoldReplacesTheScore
            | Self::CarriesTheTotal => Kind::WrongCount,
            Self::OneKeepsTheTurn | Self::HoldKeepsTheTurn => Kind::TurnOrder,
            Self::HoldsLate | Self::HoldsEarly | Self::ForgetsTheGoal => Kind::Strategy,
            Self::SwapsTheWinner => Kind::WrongWinner,
            Self::OtherGoal => Kind::Rules,
            Self::KeepsTheScores | Self::IgnoresANo => Kind::Rematch,
            Self::Crashes => Kind::Crash,
            Self::Hangs => Kind::Hang,
        }
    }

    pub fn can_show_in(self, variant: Variant, people: usize) -> bool {
        let has_two = matches!(variant, Variant::Game | Variant::Duel);
        match self.kind() {
            Kind::TurnOrder | Kind::WrongWinner => has_two,
            Kind::Rematch => variant == Variant::Game,
            // One who plays alone would never reach the goal.
            _ if self == Self::HoldReplacesTheScore => has_two,
            Kind::Strategy => people < 2,
            _ => {
                variant != Variant::Turn || !matches!(self, Self::CarriesTheTotal | Self::OtherGoal)
            }
        }
    }
}

#[derive(Debug)]
pub struct Student {
    variant: Variant,
    /// They have the first seats.
    people: usize,
    bug: Option<Bug>,
    heading: &'static str,
    roll: &'static str,
    one: &'static str,
    hold: &'static str,
    verdict: &'static str,
    choice: (&'static str, &'static str, &'static str),
    asks_before_the_first_roll: bool,
    offer: Option<(&'static str, &'static str)>,
    runs: Cell<u64>,
}

impl Student {
    pub fn drawn(seed: u64, variant: Variant, people: usize, bug: Option<Bug>) -> Self {
        let rng = &mut FairRng::new(seed, 0);
        let [heading, roll, one, hold, verdict] =
            [HEADINGS, ROLLS, ONES, HOLDS, VERDICTS].map(|phrases| one_of(phrases, rng));
        let heading = if matches!(variant, Variant::Turn | Variant::Solo) { "" } else { heading };
        // With no next turn, only its words can show that a number which is always wrong is a score.
        let needs_words = variant == Variant::Turn && bug.map(Bug::kind) == Some(Kind::WrongCount);
        let (one, hold) = if needs_words { (ONES[0], HOLDS[0]) } else { (one, hold) };
        let (choice, asks_before_the_first_roll) = (one_of(CHOICES, rng), rng.below(2) == 0);
        let offers = match bug {
            Some(Bug::KeepsTheScores) => &OFFERS[..3],
            Some(Bug::IgnoresANo) => &OFFERS[..2],
            _ => OFFERS,
        };
        let offer = one_of(offers, rng).filter(|_| variant == Variant::Game);
        Self {
            variant,
            people,
            bug,
            heading,
            roll,
            one,
            hold,
            verdict,
            choice,
            asks_before_the_first_roll,
            offer,
            runs: Cell::new(seed),
        }
    }

    fn has(&self, bug: Bug) -> bool {
        self.bug == Some(bug)
    }
}

impl Program for Student {
    fn next_seed(&self) -> u64 {
        self.runs.replace(self.runs.get().wrapping_add(1))
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Run + '_>, Problem> {
        let rng = FairRng::new(seed, 1);
        Ok(Box::new(Playing {
            student: self,
            rng,
            mover: 0,
            scores: [0; 2],
            total: 0,
            rolls: 0,
            is_over: false,
            text: String::new(),
        }))
    }
}

struct Playing<'a> {
    student: &'a Student,
    rng: FairRng,
    mover: usize,
    scores: [u32; 2],
    total: u32,
    /// In this turn.
    rolls: u32,
    is_over: bool,
    text: String,
}

impl Run for Playing<'_> {
    fn reply(&mut self, answer: Option<&str>, _: Patience) -> Reply {
        let (student, (question, roll, hold)) = (self.student, self.student.choice);
        let mut state = match (answer, student.variant) {
            (None, Variant::Turn) => self.ask("Score? "),
            (None, _) => self.begin_a_turn(),
            (Some(score), Variant::Turn) => {
                self.scores[0] = score.parse().unwrap_or(0);
                None
            }
            (Some(answer), _) if self.is_over => self.play_again(answer),
            (Some(key), _) if key == roll => self.roll(),
            (Some(key), _) if key == hold => self.hold(),
            (Some(_), _) => self.ask(question),
        };
        while state.is_none() {
            let is_a_person = self.mover < student.people;
            state = match is_a_person {
                true if self.rolls > 0 || student.asks_before_the_first_roll => self.ask(question),
                false if self.would_hold() => self.hold(),
                _ => self.roll(),
            };
        }
        Reply { text: std::mem::take(&mut self.text), state: state.unwrap_or(State::Exits) }
    }
}

/// Each step gives the state in which the reply ends, unless it goes on.
impl Playing<'_> {
    fn say(&mut self, phrase: &str, die: u32) {
        let names =
            if self.student.people == 1 { ["Human", "Computer"] } else { ["Player 1", "Player 2"] };
        let values = [
            ("{d}", die),
            ("{t}", self.total),
            ("{s}", self.scores[self.mover]),
            ("{o}", self.scores[1 - self.mover]),
        ];
        let named = phrase.replace("{n}", names[self.mover]);
        self.text += &values
            .into_iter()
            .fold(named, |text, (mark, value)| text.replace(mark, &value.to_string()));
    }

    fn ask(&mut self, question: &str) -> Option<State> {
        self.say(question, 0);
        Some(State::Waits)
    }

    fn goal(&self) -> u32 {
        if self.student.has(Bug::OtherGoal) { 50 } else { 100 }
    }

    fn would_hold(&self) -> bool {
        let has = |bug| self.student.has(bug);
        let wins = self.scores[self.mover] + self.total >= self.goal() && !has(Bug::ForgetsTheGoal);
        self.rolls > 0
            && (wins
                || self.total + u32::from(has(Bug::HoldsEarly))
                    >= 20 + u32::from(has(Bug::HoldsLate)))
    }

    fn begin_a_turn(&mut self) -> Option<State> {
        self.say(self.student.heading, 0);
        None
    }

    fn play_again(&mut self, answer: &str) -> Option<State> {
        if self.student.offer.is_none_or(|(_, yes)| answer != yes)
            && !self.student.has(Bug::IgnoresANo)
        {
            return Some(State::Exits);
        }
        if self.student.has(Bug::KeepsTheScores) {
            return self.end_the_turn(false);
        }
        (self.scores, self.mover, self.is_over) = ([0; 2], 0, false);
        self.begin_a_turn()
    }

    fn roll(&mut self) -> Option<State> {
        let student = self.student;
        let die = 1 + self.rng.below(if student.has(Bug::FiveSides) { 5 } else { 6 });
        let die = die - u32::from(student.has(Bug::StartsAtZero));
        self.rolls += 1;
        if die != 1 {
            self.total += die;
            self.say(student.roll, die);
            return None;
        }
        match student.bug {
            Some(Bug::OneBanksTheTotal) if self.mover == 0 => self.scores[self.mover] += self.total,
            Some(Bug::OneLosesTheScore) => self.scores[self.mover] = 0,
            _ => {}
        }
        self.say(student.one, die);
        self.total *= u32::from(student.has(Bug::CarriesTheTotal));
        self.end_the_turn(student.has(Bug::OneKeepsTheTurn))
    }

    fn hold(&mut self) -> Option<State> {
        let student = self.student;
        if student.has(Bug::HoldReplacesTheScore) && self.mover == 0 {
            self.scores[0] = 0;
        }
        self.scores[self.mover] +=
            self.total.saturating_sub(u32::from(student.has(Bug::HoldLosesAPoint)));
        self.say(student.hold, 0);
        self.total = 0;
        match student.bug.filter(|_| self.scores[self.mover] >= 80) {
            Some(Bug::Crashes) => Some(State::Crashes("a division by zero".to_owned())),
            Some(Bug::Hangs) => Some(State::Hangs),
            _ => self.end_the_turn(student.has(Bug::HoldKeepsTheTurn)),
        }
    }

    fn end_the_turn(&mut self, keeps_it: bool) -> Option<State> {
        let (student, has_won) = (self.student, self.scores[self.mover] >= self.goal());
        self.rolls = 0;
        match student.variant {
            Variant::Turn => Some(State::Exits),
            Variant::Solo => has_won.then_some(State::Exits),
            _ if has_won => {
                self.mover ^= usize::from(student.has(Bug::SwapsTheWinner));
                self.say(student.verdict, 0);
                self.is_over = true;
                student.offer.map_or(Some(State::Exits), |(offer, _)| self.ask(offer))
            }
            _ => {
                self.mover ^= usize::from(!keeps_it);
                self.begin_a_turn()
            }
        }
    }
}
