//! One run of a pretended student's game, which keeps the truth of what it did.

use super::phrases;
use super::student::{Afterwards, Bug, Homework, Student, one_of};
use crate::check::dialogue::{Patience, Program, Reply, Run, State};
use crate::check::findings::Problem;
use crate::check::{Check, read};
use crate::games::dice::FairRng;
use crate::games::rules::Player;
use crate::games::rules::takeaway::Last;

impl Program for Student {
    fn next_seed(&self) -> u64 {
        self.runs.replace(self.runs.get().wrapping_add(1))
    }

    fn start(&self, seed: u64) -> Result<Box<dyn Run + '_>, Problem> {
        let rng = FairRng::new(seed, 1);
        Ok(Box::new(Playing {
            student: self,
            rng,
            at: At::Start,
            pile: 0,
            round: 1,
            pick: 0,
            take: 0,
            is_spoilt: false,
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
    Offer(&'static str),
}

struct Playing<'a> {
    student: &'a Student,
    rng: FairRng,
    at: At,
    pile: i64,
    round: i64,
    pick: i64,
    take: i64,
    is_spoilt: bool,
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
                    None => self.begin(),
                }
            }
            At::Gate(_, key) if key == "*" || answer == self.filled(key) => self.begin(),
            At::Gate(question, _) => self.ask(question, self.at),
            At::Pick => self.person_moves(answer.parse().ok()),
            At::Pause => self.computer_moves(),
            At::Offer(yes) if answer != yes && self.student.has(Bug::IgnoresANo) => {
                self.did(Check::Rematch, false);
                self.begin()
            }
            At::Offer(yes) if answer != yes => State::Exits,
            At::Offer(_) => {
                self.did(Check::Rematch, !self.student.has(Bug::StaleRematch));
                if self.student.has(Bug::StaleRematch) {
                    self.end(Player::One)
                } else {
                    self.begin()
                }
            }
        };
        self.did(
            Check::Runs,
            state != State::Hangs && !matches!(state, State::Crashes(_)) || self.pile <= 1,
        );
        Reply { text: read::plain(std::mem::take(&mut self.text).as_bytes()), state }
    }
}

impl Playing<'_> {
    fn did(&mut self, check: Check, is_right: bool) {
        let mut truth = self.student.truth.borrow_mut();
        let truth = truth.entry(check).or_default();
        truth.right += u32::from(is_right);
        truth.wrong += u32::from(!is_right && !self.is_spoilt);
        // A weak move is a legal one, and the game goes on.
        self.is_spoilt |= !is_right && check != Check::Strategy;
    }

    fn filled(&self, phrase: &str) -> String {
        let Homework { start, most, .. } = self.student.game;
        let values = [
            ("{p}", self.pile),
            ("{s}", start),
            ("{m}", most),
            ("{h}", self.pick),
            ("{c}", self.take),
            ("{r}", self.round),
            ("{%}", 100 * self.pile / start),
            ("{g}", start - self.pile),
            ("{-}", self.pile - 1),
            ("{b}", ((self.pile - 1) % (most + 1)).max(1)),
            ("{t}", 1 + (self.student.runs.get() % 59 + (self.round * 17) as u64 % 59) as i64 % 59),
        ];
        let drawn = phrase.replace("{d}", &"| ".repeat(self.pile.max(0) as usize));
        let drawn = drawn.replace("{w}", &self.student.game.last.to_string());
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
        self.say(&self.student.asides);
        self.ask(&self.student.prompt, At::Pick)
    }

    fn begin(&mut self) -> State {
        (self.pile, self.round) = (self.student.game.start, 1);
        match self.student.game.first {
            Player::One => self.ask_for_a_pick(),
            Player::Two => self.computer_moves(),
        }
    }

    fn person_moves(&mut self, pick: Option<i64>) -> State {
        let (student, most) = (self.student, self.student.game.most);
        self.pick = pick.unwrap_or(99);
        let (check, is_accepted) = match pick {
            None => (Check::Letter, false),
            Some(0) => (Check::Range, student.has(Bug::TakesZero)),
            Some(..0) => (Check::Range, student.has(Bug::TakesNegatives)),
            Some(pick) if pick > most => (Check::Range, student.has(Bug::TakesTooMany)),
            Some(pick) if pick > self.pile => (Check::Overdraw, student.has(Bug::Overdraws)),
            Some(pick) => (Check::LegalPicks, pick < most || !student.has(Bug::RefusesTheMost)),
        };
        let forfeits = !is_accepted && student.has(Bug::ForfeitsTheTurn);
        self.did(check, is_accepted == (check == Check::LegalPicks) && !forfeits);
        self.did(Check::TurnOrder, !forfeits);
        if !is_accepted {
            self.say(student.refusal);
            return if forfeits { self.computer_moves() } else { self.ask_for_a_pick() };
        }
        self.pile -= self.pick;
        self.say(&student.halfway);
        self.did(Check::Count, true);
        match (self.pile, student.pause) {
            (..=0, _) => self.end(Player::One),
            (2..=4, _) if student.has(Bug::Crashes) => {
                State::Crashes("a division by zero".to_owned())
            }
            (2..=4, _) if student.has(Bug::Hangs) => State::Hangs,
            (_, Some(pause)) => self.ask(pause, At::Pause),
            (_, None) => self.computer_moves(),
        }
    }

    fn computer_moves(&mut self) -> State {
        let (student, Homework { most, last, .. }) = (self.student, self.student.game);
        let kept = i64::from(last == Last::Loses);
        let best = (self.pile - kept) % (most + 1);
        self.take = match self.pile {
            2 if student.has(Bug::ComputerOverdraws) => 3,
            2 if student.has(Bug::ComputerTakesNone) => 0,
            9 if student.has(Bug::ComputerSeldomTakesTooMany) && self.rng.below(4) == 0 => most + 1,
            4 if student.has(Bug::MissesTheWin) => 1,
            pile if pile <= most + kept => best.max(1),
            _ if student.moves_at_random => i64::from(self.rng.below(most as u32)) + 1,
            _ if student.game == Homework::TWENTY_THREE => (most + 1 - self.pick).clamp(1, most),
            _ => best.max(1),
        };
        self.did(Check::ComputerMoves, (1..=most.min(self.pile)).contains(&self.take));
        self.did(
            Check::Strategy,
            best == 0
                || self.take == best
                || student.game != Homework::TWENTY_ONE && self.pile > most + kept,
        );
        let slips = student.has(Bug::Miscounts) && self.round == 3;
        if slips {
            self.did(Check::Count, false);
        }
        self.pile -= self.take + i64::from(slips);
        let words = student
            .reworded
            .filter(|(round, _)| *round == self.round)
            .map_or(student.computers_move, |(_, words)| words);
        self.round += 1;
        self.say(words);
        if student.exclaims && self.rng.below(3) == 0 {
            let exclamation = one_of(phrases::EXCLAMATIONS, &mut self.rng);
            self.say(exclamation);
        }
        match self.pile {
            ..=0 => self.end(Player::Two),
            1 if student.stops_at_one => self.end(Player::One),
            _ => self.ask_for_a_pick(),
        }
    }

    fn end(&mut self, last_taker: Player) -> State {
        let student = self.student;
        let person_won = (last_taker == Player::One) == (student.game.last == Last::Wins);
        self.did(
            Check::Winner,
            !student.has(Bug::EndsInSilence) && !student.has(Bug::SwapsTheWinner),
        );
        if !student.has(Bug::EndsInSilence) {
            self.say(if person_won ^ student.has(Bug::SwapsTheWinner) {
                student.verdicts.0
            } else {
                student.verdicts.1
            });
        }
        self.did(Check::Rematch, true);
        match student.afterwards {
            Afterwards::Exits => State::Exits,
            Afterwards::KeepsItsWindowOpen => State::Hangs,
            Afterwards::Asks(offer, yes) => self.ask(offer, At::Offer(yes)),
            Afterwards::StartsAgain => self.begin(),
        }
    }
}
