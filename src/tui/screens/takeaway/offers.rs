//! What a finished take-away game offers next.

use super::why::FIRST_STEP;
use super::{Msg, Takeaway};
use crate::games::opponent::{Level, Opponent};
use crate::games::rules::Player;
use crate::tui::screens::{Ending, Entry, Offer, Preset, Request, Setup, TakeawaySetup, ending};

impl Takeaway {
    pub fn offers(&self) -> Vec<Offer> {
        let (again, back) = match self.setup.preset {
            Preset::Puzzle(_) => ("Again", "Puzzles"),
            Preset::RandomPuzzle(_) => ("Another", "Puzzles"),
            _ => ("Rematch", "Menu"),
        };
        // The review opens at a person's first missed win.
        let missed = |ply| self.solution.missed_win(ply).is_some() && self.is_person(ply.player);
        let at = self.game.plies().position(missed).unwrap_or(0);
        let review = ending::Msg::Show(Ending::Review { winner: self.game.winner_if_stuck(), at });
        let usual = [
            Offer::new('n', again, Request::Restart),
            Offer::new('r', "Review", Msg::Ending(review)),
            Offer::new('w', "Why it wins", Msg::Why(Some(FIRST_STEP))),
            Offer::menu(back),
        ];
        self.fair_start().into_iter().chain(self.next_challenge()).chain(usual).collect()
    }

    /// Whether a person has lost without ever having had a winning move.
    pub fn was_unwinnable(&self) -> bool {
        let person_lost = self.game.winner().is_some_and(|winner| self.is_person(winner.other()));
        person_lost && self.solution.deciding_move(&self.game).is_none()
    }

    fn fair_start(&self) -> Option<Offer> {
        let first = self.game.first().other();
        let label = if first == Player::One { "You start" } else { "Computer starts" };
        let swapped = Request::Start(Setup::Takeaway(TakeawaySetup { first, ..self.setup }));
        (self.was_unwinnable() && self.setup.opponent != Opponent::Human)
            .then(|| Offer::new('s', label, swapped))
    }

    fn next_challenge(&self) -> Option<Offer> {
        match (self.game.winner()?, self.setup.preset, self.setup.opponent) {
            (Player::One, Preset::Puzzle(puzzle), _) => {
                let next =
                    puzzle.next().map_or(Preset::RandomPuzzle(Level::Medium), Preset::Puzzle);
                Some(Offer::new('t', "Next puzzle", Request::Open(Entry::Takeaway(next))))
            }
            (Player::One, Preset::RandomPuzzle(_), _) => None,
            (Player::One, _, Opponent::Computer(bot)) => {
                let level = bot.level_above()?;
                Some(Offer::level_up(level, Setup::Takeaway(self.setup.at(level))))
            }
            _ => None,
        }
    }
}
