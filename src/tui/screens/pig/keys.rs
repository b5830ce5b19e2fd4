//! The keys of a game of Pig.

use crossterm::event::KeyCode;

use super::{Msg, Phase, Pig};
use crate::games::opponent::{Opponent, Strategy};
use crate::games::rules::Player;
use crate::games::rules::pig::Choice;
use crate::games::solve::pig_review::Review;
use crate::tui::keys::{Binding, Group, Step, common};
use crate::tui::screens::{Ending, Offer, PigSetup, Request, Setup, ending};

impl Pig {
    pub fn keys(&self) -> Vec<Binding> {
        let (mapping, reviewing) = (self.shows_the_map, self.is_reviewing());
        let (playing, choosing) =
            (!matches!(self.phase, Phase::Ended(_)), self.phase == Phase::Choosing);
        let roll_keys =
            [KeyCode::Char('r'), KeyCode::Char(' ')].map(|key| (key, Msg::Choose(Choice::Roll)));
        let focus = |step| Msg::Focus(if step == Step::Back { Choice::Roll } else { Choice::Hold });
        let shift = |size: isize| move |step: Step| Msg::ShiftMap(step.by(size));
        let press = if self.focus == Choice::Roll { "roll" } else { "hold" };

        let mut table = match self.phase {
            Phase::Ended(ending) if !mapping => {
                ending.bindings(self.offers(), &self.decisions(), |msg| Msg::Ending(msg).into())
            }
            _ => Vec::new(),
        };
        table.extend(
            Group::Play.of([
                Binding::enter(Msg::Choose(self.focus))
                    .always_if(choosing, press)
                    .help("Press the chosen button")
                    .when(playing),
                Binding::space(Msg::Hurry)
                    .always("hurry")
                    .help("Hurry the computer")
                    .when(self.phase == Phase::Computer),
                Binding::new("r", roll_keys)
                    .footer_if(choosing && self.focus == Choice::Hold, "roll")
                    .help("Roll; so does Space")
                    .when(playing),
                Binding::letter('b', Msg::Choose(Choice::Hold))
                    .footer_if(choosing && self.focus == Choice::Roll, "hold")
                    .help("Hold, and bank the turn's total")
                    .when(playing),
                Binding::left_right(shift(1)).footer("their score").when(mapping),
                Binding::left_right(focus)
                    .footer("choose")
                    .help("Choose a button")
                    .when(choosing && !mapping),
                Binding::esc(Msg::Map).always("back").when(mapping),
                common::coach(Msg::Coach).when(!mapping),
                Binding::letter('m', Msg::Map)
                    .footer_if(!mapping, "map")
                    .help("The map of perfect play"),
                Binding::up_down(shift(-10)).help("Their score on the map; ←→ by 1").when(mapping),
                common::new_game(),
                common::scroll_log().when(!mapping),
            ]),
        );
        if matches!(self.phase, Phase::Ended(ending) if ending.is_waiting()) && !mapping {
            table.iter_mut().for_each(|binding| binding.enabled = false);
        }
        let level_up = self.setup.opponent.computer().map(|_| common::level_up());
        table.extend(Group::Afterwards.of([common::review()].into_iter().chain(level_up)));
        table.extend([common::settings(), common::menu().when(!mapping && !reviewing)]);
        table
    }

    pub fn offers(&self) -> Vec<Offer> {
        let beaten =
            self.setup.opponent.computer().filter(|_| self.game.winner() == Some(Player::One));
        let level_up = beaten.and_then(Strategy::level_above).map(|level| {
            let opponent = Opponent::Computer(Strategy::at(level));
            Offer::level_up(level, Setup::Pig(PigSetup { opponent, ..self.setup }))
        });
        let review = self
            .review()
            .map(|review| Offer::new('r', "Review", Msg::Ending(ending::Msg::Show(review))));
        let rematch = Offer::new('n', "Rematch", Request::Restart);
        // Not with `b`, which may be pressed once too often for the winning hold.
        let menu = Offer::new('x', "Menu", Request::Leave);
        level_up.into_iter().chain([rematch]).chain(review).chain([menu]).collect()
    }

    /// It opens at the costliest decision.
    fn review(&self) -> Option<Ending> {
        let stops = self.decisions();
        let mistakes = Review::new(self.solution.as_ref()?, &self.game).mistakes;
        let costliest = mistakes.iter().map(|mistake| mistake.event).find(|at| stops.contains(at));
        Some(Ending::Review {
            winner: self.game.winner()?,
            at: costliest.or(stops.first().copied())?,
        })
    }
}
