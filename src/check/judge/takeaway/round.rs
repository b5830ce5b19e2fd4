//! Judging the reply to one legal pick. Words may confirm its numbers, and never overrule them.

use super::exercise::picks_in_words;
use super::known::{KnownProgram, Source};
use crate::check::findings::Kind;
use crate::check::read::Reading::{self, Inferred, Seen};
use crate::check::read::wording::Heard;
use crate::games::rules::Player;

pub struct Round<'a> {
    pub known: &'a KnownProgram<'a>,
    /// The pile before the pick.
    pub before: i64,
    pub pick: i64,
    pub heard: &'a Heard,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    GoesOn,
    /// One stick is left, and the words do not say whether it is being asked for.
    MayBeOver,
    Over,
}

#[derive(Debug, Clone, Copy)]
pub struct Outcome {
    /// The computer's move.
    pub take: Option<Reading<i64>>,
    /// Whether it showed a pile that the moves bear out.
    pub is_counted: bool,
    pub standing: Standing,
}

#[derive(Debug)]
pub enum Misread {
    Fault(Kind, String),
    Unreadable,
}

impl Round<'_> {
    pub fn judged(&self) -> Result<Outcome, Misread> {
        self.check_it_was_accepted()?;
        let take = self.take()?;
        let after = self.left() - take.map_or(0, Reading::guess);
        match take {
            Some(Inferred(_)) => self.check_the_count(after).map_err(|_| Misread::Unreadable)?,
            _ => self.check_the_count(after)?,
        }
        if let Some(Seen(take)) = take {
            self.check_it_is_legal(take)?;
        }
        let standing = match (self.standing(after, take.is_some()), take) {
            (Err(_), Some(Inferred(_))) => return Err(Misread::Unreadable),
            (standing, _) => standing?,
        };
        let piles = &self.heard.piles;
        let is_counted =
            piles.contains(&self.left()) || !self.heard.takes.is_empty() && !piles.is_empty();
        Ok(Outcome { take, is_counted, standing })
    }

    fn left(&self) -> i64 {
        self.before - self.pick
    }

    fn most(&self) -> i64 {
        self.known.limit.most
    }

    fn sticks(&self, count: i64) -> String {
        self.known.exercise.sticks(count)
    }

    fn check_it_was_accepted(&self) -> Result<(), Misread> {
        let heard = self.heard;
        let asks_again = heard.asks && (heard.closing.is_empty() || !heard.piles.is_empty());
        if !(heard.is_unmoved(self.before) && (heard.refuses || asks_again)) {
            return Ok(());
        }
        let all = if self.left() == 0 { " Taking all that is left is legal." } else { "" };
        fault(
            Kind::RefusesLegal,
            format!(
                "It refused a pick of {} with {} left.{all}",
                self.pick,
                self.sticks(self.before)
            ),
        )
    }

    fn take(&self) -> Result<Option<Reading<i64>>, Misread> {
        let (heard, left) = (self.heard, self.left());
        let new_pile =
            heard.piles.iter().copied().find(|&shown| shown != left && shown != self.before);
        Ok(match (&heard.takes[..], new_pile) {
            // Its total for the game may be told in the same words as a move.
            (&[total], None) if left == 0 && total > self.most() => None,
            (&[take], _) => Some(Seen(take)),
            // A program may play the last stick for the person, in the same words.
            (&[take, 1], _) if left - take == 1 => Some(Seen(take)),
            // Once the pile is empty, another move belongs to the next game.
            (&[take, ..], _) if take == left && heard.leaves => Some(Seen(take)),
            (&[first, second, ..], _) if heard.piles.contains(&(left - first - second)) => {
                return fault(
                    Kind::ComputerIllegal,
                    format!("The computer moved twice in a row, taking {first} and then {second}."),
                );
            }
            (&[first, ..], _) => Some(Inferred(first)),
            ([], _) if left == 0 => None,
            ([], Some(0))
                if left > 1
                    && !heard.others.contains(&left)
                    && self.known.wording.announces_moves() =>
            {
                Some(Inferred(left))
            }
            ([], Some(shown)) if shown < left => Some(Seen(left - shown)),
            ([], Some(_)) => None,
            ([], None) => self.take_in_other_words()?,
        })
    }

    fn take_in_other_words(&self) -> Result<Option<Reading<i64>>, Misread> {
        let (heard, left) = (self.heard, self.left());
        let is_legal = |take: &i64| (1..=self.most().min(left)).contains(take);
        let adds_up =
            heard.others.windows(2).find(|pair| pair[0] + pair[1] == left && is_legal(&pair[0]));
        let is_silent = heard.asks && heard.closing.is_empty() && heard.others.is_empty();
        let leaves = heard.others.iter().map(|shown| left - shown).rfind(is_legal);
        Ok(match (heard.likely_take, adds_up) {
            (Some(take), _) if heard.others.contains(&(left - take)) && heard.others.len() > 1 => {
                Some(Seen(take))
            }
            (Some(take), _) if is_legal(&take) => Some(Inferred(take)),
            _ if is_silent
                && (heard.piles.contains(&left) || !self.known.wording.shows_the_pile()) =>
            {
                return fault(
                    Kind::ComputerIllegal,
                    format!("The computer skipped its turn, with {} left.", self.sticks(left)),
                );
            }
            _ if left == 1 => None,
            (_, Some(pair)) if !is_legal(&pair[1]) => Some(Seen(pair[0])),
            // The usual endgame, told in words of its own.
            _ if left <= self.most() + 1 && heard.leaves && !heard.closing.is_empty() => None,
            (_, Some(pair)) => Some(Inferred(pair[0])),
            _ if left <= self.most() + 1 && !heard.closing.is_empty() => Some(Inferred(left - 1)),
            _ if heard.leaves && heard.others.is_empty() => None,
            _ => Some(Inferred(
                leaves
                    .or(heard.others.iter().copied().find(is_legal))
                    .ok_or(Misread::Unreadable)?,
            )),
        })
    }

    fn check_it_is_legal(&self, take: i64) -> Result<(), Misread> {
        let message = match self.left() {
            0 => format!(
                "You took the last one, and the computer then took {take}. The game should have ended."
            ),
            left if take > left => {
                format!("The computer took {take} with only {} left.", self.sticks(left))
            }
            _ if (1..=self.most()).contains(&take) => return Ok(()),
            _ if take > 0 && self.known.limit.source == Source::Guessed => {
                return Err(Misread::Unreadable);
            }
            left => format!(
                "The computer took {take} with {} left. It must take {}.",
                self.sticks(left),
                picks_in_words(self.most())
            ),
        };
        fault(Kind::ComputerIllegal, message)
    }

    /// An illegal move that no pile bears out is a miscount. One that empties the pile may show as 0.
    fn check_the_count(&self, after: i64) -> Result<(), Misread> {
        let (before, left, pick) = (self.before, self.left(), self.pick);
        let is_right =
            |shown: i64| [before, left, after].contains(&shown) || shown == 0 && after <= 1;
        let Some(shown) = self.heard.piles.iter().find(|&&shown| !is_right(shown)) else {
            return Ok(());
        };
        let sum = match left - after {
            0 => format!("You took {pick} from {before}, which leaves {left}"),
            take => format!(
                "You took {pick} from {before} and the computer took {take}, which leaves {left} and then {after}"
            ),
        };
        fault(Kind::WrongCount, format!("{sum}. It shows {shown}."))
    }

    fn standing(&self, pile: i64, computer_has_moved: bool) -> Result<Standing, Misread> {
        let heard = self.heard;
        let mover = if computer_has_moved { Player::One } else { Player::Two };
        // Whoever is to move can force the ending from here, so the game may be called.
        let is_decided = pile <= self.most() + 1
            && !heard.closing.is_empty()
            && (mover == Player::Two || heard.winner.is_none_or(|winner| winner.guess() == mover));
        match pile {
            0 if heard.asks
                && heard.winner.is_none()
                && (heard.closing.is_empty() || heard.piles.contains(&0)) =>
            {
                fault(
                    Kind::NoVerdict,
                    "The last one was taken, and it asked for another pick. It should say who won."
                        .to_owned(),
                )
            }
            0 => Ok(Standing::Over),
            1 if mover == Player::Two || heard.leaves || !heard.asks && heard.winner.is_some() => {
                Ok(Standing::Over)
            }
            1 if !heard.asks || heard.winner.is_some() => Ok(Standing::MayBeOver),
            _ if !heard.leaves => Ok(Standing::GoesOn),
            _ if is_decided && (mover == Player::Two || !self.known.exercise.is_classic()) => {
                Ok(Standing::Over)
            }
            _ => {
                let kind = if heard.winner.is_some() { Kind::WrongWinner } else { Kind::NoVerdict };
                fault(
                    kind,
                    format!(
                        "It ended the game with {} left, before anyone had won.",
                        self.sticks(pile)
                    ),
                )
            }
        }
    }
}

fn fault<T>(kind: Kind, message: String) -> Result<T, Misread> {
    Err(Misread::Fault(kind, message))
}
