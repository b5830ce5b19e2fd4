//! Judging the reply to one legal pick.

use super::brief::{Brief, pile, taking};
use crate::check::Kind;
use crate::check::read::wording::{Heard, Wording};
use crate::game::Player;
use crate::game::takeaway::{Game, Illegal};

pub struct Round<'a> {
    pub brief: &'a Brief,
    pub wording: &'a Wording,
    /// The game after the pick, with the computer to move.
    pub picked: &'a Game,
    pub pick: i64,
    pub heard: &'a Heard,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    GoesOn,
    /// One stick is left, and the words do not say whether it is being asked for.
    MayBeOver,
    Won(Player),
}

#[derive(Debug)]
pub struct Judged {
    pub game: Game,
    /// The computer's move, where it was seen and not just supposed.
    pub take: Option<i64>,
    pub standing: Standing,
}

#[derive(Debug)]
pub enum Flaw {
    Fault(Kind, String),
    Unreadable,
}

enum Take {
    Seen(i64),
    /// The usual endgame, told in words of its own.
    Supposed(i64),
    None,
}

impl Round<'_> {
    pub fn judged(&self) -> Result<Judged, Flaw> {
        if self.was_refused() {
            let (pick, sticks) = (self.pick, self.brief.sticks(self.before()));
            let all = if self.left() == 0 {
                " Taking all that is left is legal: it just loses."
            } else {
                ""
            };
            return fault(
                Kind::RefusesLegal,
                format!("It refused a pick of {pick} with {sticks} left.{all}"),
            );
        }
        let take = self.take()?;
        let game = match take {
            Take::Seen(take) | Take::Supposed(take) => {
                taking(self.picked, take).or_else(|why| self.illegal(take, why))?
            }
            Take::None => self.picked.clone(),
        };
        self.check_the_count(pile(&game))?;
        let standing = match (self.standing(&game)?, &take) {
            (Standing::GoesOn, Take::Supposed(_)) => Standing::MayBeOver,
            (standing, _) => standing,
        };
        Ok(Judged {
            game,
            take: if let Take::Seen(take) = take { Some(take) } else { None },
            standing,
        })
    }

    fn left(&self) -> i64 {
        pile(self.picked)
    }

    fn before(&self) -> i64 {
        self.left() + self.pick
    }

    fn was_refused(&self) -> bool {
        let heard = self.heard;
        let asks_again = heard.asks && (heard.closing.is_empty() || !heard.piles.is_empty());
        heard.is_unmoved(self.before()) && (heard.refuses || asks_again)
    }

    fn take(&self) -> Result<Take, Flaw> {
        let (heard, left) = (self.heard, self.left());
        let new_pile = heard.piles.iter().find(|&&shown| shown != left && shown != self.before());
        let is_silent = heard.asks && heard.closing.is_empty();
        match (&heard.takes[..], heard.likely_take, new_pile) {
            // A program may play the last stick for the person, in the same words.
            (&[take, 1], ..) if left - take == 1 => Ok(Take::Seen(take)),
            ([first, second, ..], ..) => fault(
                Kind::ComputerIllegal,
                format!("The computer moved twice in a row, taking {first} and then {second}."),
            ),
            (&[take], ..) => Ok(Take::Seen(take)),
            _ if left == 0 => Ok(Take::None),
            (_, Some(take), _) if take <= left || new_pile.is_none() => Ok(Take::Seen(take)),
            (.., Some(&shown)) if shown < left => Ok(Take::Seen(left - shown)),
            (.., Some(_)) => Ok(Take::None),
            _ if is_silent
                && (self.wording.announces_moves() || self.before() < self.brief.start) =>
            {
                fault(
                    Kind::ComputerIllegal,
                    format!(
                        "The computer skipped its turn, with {} left.",
                        self.brief.sticks(left)
                    ),
                )
            }
            _ if left == 1 => Ok(Take::None),
            _ if left <= self.brief.most + 1 && !heard.closing.is_empty() => {
                Ok(Take::Supposed(left - 1))
            }
            _ if heard.leaves => Ok(Take::None),
            _ => Err(Flaw::Unreadable),
        }
    }

    fn illegal<T>(&self, take: i64, why: Illegal) -> Result<T, Flaw> {
        let message = match (self.left(), why) {
            (0, _) => format!(
                "You took the last one, and the computer then took {take}. The game should have ended, with you losing."
            ),
            (left, Illegal::MoreThanAreLeft { .. }) => {
                format!("The computer took {take} with only {} left.", self.brief.sticks(left))
            }
            (left, Illegal::NotAnAllowedAmount) => format!(
                "The computer took {take} with {} left. It must take {}, and no more than are there.",
                self.brief.sticks(left),
                self.brief.picks_in_words()
            ),
        };
        fault(Kind::ComputerIllegal, message)
    }

    fn check_the_count(&self, after: i64) -> Result<(), Flaw> {
        let (before, left, pick) = (self.before(), self.left(), self.pick);
        let is_right =
            |shown: i64| [before, left, after].contains(&shown) || (shown, after) == (0, 1);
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

    fn standing(&self, game: &Game) -> Result<Standing, Flaw> {
        let heard = self.heard;
        match pile(game) {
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
            0 => Ok(Standing::Won(game.winner_if_stuck())),
            1 if game.mover() == Player::Two => Ok(Standing::Won(Player::One)),
            1 if heard.leaves || !heard.asks && heard.winner.is_some() => {
                Ok(Standing::Won(Player::Two))
            }
            1 if !heard.asks || heard.winner.is_some() => Ok(Standing::MayBeOver),
            pile if heard.leaves => {
                let kind = if heard.winner.is_some() { Kind::WrongWinner } else { Kind::NoVerdict };
                fault(
                    kind,
                    format!(
                        "It ended the game with {} left, before anyone had won.",
                        self.brief.sticks(pile)
                    ),
                )
            }
            _ => Ok(Standing::GoesOn),
        }
    }
}

fn fault<T>(kind: Kind, message: String) -> Result<T, Flaw> {
    Err(Flaw::Fault(kind, message))
}
