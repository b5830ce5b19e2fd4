//! What a finished take-away game offers next.

use super::{Msg, Takeaway};
use crate::app::offer::Offer;
use crate::app::setup::{Preset, Setup, TakeawaySetup};
use crate::app::{self, Place};
use crate::game::Player;
use crate::opponent::{Bot, Opponent};

impl Takeaway {
    pub fn offers(&self) -> Vec<Offer> {
        let again = match self.setup.preset {
            Preset::Puzzle(_) => Offer::new('n', "Again", "again", Msg::NewGame),
            _ => Offer::new('n', "Rematch", "rematch", Msg::NewGame),
        };
        let review = Offer::new('r', "Review", "review", Msg::Review);
        self.fair_start().into_iter().chain(self.next_challenge()).chain([again, review]).collect()
    }

    /// Whether a person has lost without ever having had a winning move.
    pub fn was_unwinnable(&self) -> bool {
        let person_lost = self.game.winner().is_some_and(|winner| self.is_person(winner.other()));
        person_lost && self.solution.deciding_move(&self.game).is_none()
    }

    fn fair_start(&self) -> Option<Offer> {
        let first = self.game.first().other();
        let (label, brief) = match first {
            Player::One => ("You start", "you start"),
            Player::Two => ("Computer starts", "it starts"),
        };
        let swapped = app::Msg::Start(Setup::Takeaway(TakeawaySetup { first, ..self.setup }));
        (self.was_unwinnable() && self.setup.opponent != Opponent::Human)
            .then(|| Offer::new('s', label, brief, swapped))
    }

    fn next_challenge(&self) -> Option<Offer> {
        match (self.game.winner()?, self.setup.preset, self.setup.opponent) {
            (Player::One, Preset::Puzzle(puzzle), _) => Some(Offer::new(
                't',
                "Next puzzle",
                "next",
                app::Msg::Open(Place::Puzzle(puzzle.next()?)),
            )),
            (Player::One, _, Opponent::Computer(bot)) => {
                let level = bot.level_above()?;
                let opponent = Opponent::Computer(Bot::at(level, self.setup.rules));
                Some(Offer::level_up(
                    level,
                    Setup::Takeaway(TakeawaySetup { opponent, ..self.setup }),
                ))
            }
            _ => None,
        }
    }
}
