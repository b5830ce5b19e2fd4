//! The keys of a take-away game.

use crossterm::event::KeyCode;

use super::why::FIRST_STEP;
use super::{Msg, Phase, Takeaway};
use crate::games::opponent::Opponent;
use crate::tui::keys::{Binding, Group, common};
use crate::tui::screens::{Ending, Preset};

impl Takeaway {
    pub fn keys(&self) -> Vec<Binding> {
        if let Some(step) = self.why {
            return self.why_keys(step);
        }
        let ending = if let Phase::Ended(ending) = self.phase { Some(ending) } else { None };
        let (playing, reviewing) =
            (ending.is_none(), matches!(ending, Some(Ending::Review { .. })));
        let stops = Vec::from_iter(0..self.game.moves().len());
        let mut table = ending.map_or(Vec::new(), |ending| {
            ending.bindings(self.offers(), &stops, |msg| Msg::Ending(msg).into())
        });
        table.extend(Group::Play.of(self.moving().into_iter().map(|key| key.when(playing))));
        table.extend(
            Group::Play.of([
                Binding::letter('u', Msg::Undo)
                    .footer("undo")
                    .help("Undo a round")
                    .when(self.before_last_round().is_some()),
                Binding::letter('U', Msg::Redo)
                    .footer("redo")
                    .help("Redo it")
                    .when(!self.undone.is_empty()),
                common::coach(Msg::Coach),
                Binding::letter('w', Msg::Why(Some(FIRST_STEP)))
                    .footer_if(playing, "why")
                    .help("Why it wins"),
                common::new_game(),
                common::scroll_log(),
            ]),
        );
        if ending.is_some_and(Ending::is_waiting) {
            table.iter_mut().for_each(|binding| binding.enabled = false);
        }
        table.extend(match self.setup.preset.is_a_puzzle() {
            true => vec![common::menu().always("list").when(!reviewing)],
            false => vec![common::settings(), common::menu().when(!reviewing)],
        });
        table.extend(Group::Afterwards.of(self.offered_keys()));
        table
    }

    fn offered_keys(&self) -> Vec<Binding> {
        match (self.setup.preset, self.setup.opponent) {
            (Preset::Puzzle(_), _) => {
                vec![common::review(), Binding::offered('t', "The next puzzle")]
            }
            (Preset::RandomPuzzle(_), _) | (_, Opponent::Human) => vec![common::review()],
            (_, Opponent::Computer(_)) => vec![
                common::review(),
                common::level_up(),
                Binding::offered('s', "Swap who starts, if the game could not be won"),
            ],
        }
    }

    /// The keys that choose a move and make it.
    fn moving(&self) -> Vec<Binding> {
        let rules = self.setup.rules;
        let digits =
            ('0'..='9').zip(0..).map(|(key, digit)| (KeyCode::Char(key), Msg::Digit(digit)));
        let mut amounts: Vec<usize> = self.game.legal_moves().map(|legal| legal.take).collect();
        amounts.sort_unstable();
        amounts.dedup();
        let digits_label = match amounts[..] {
            [1, .., most @ ..=9] if most == amounts.len() => format!("1-{most}"),
            [only] => only.to_string(),
            [one, other] => format!("{one}/{other}"),
            _ => "digits".to_owned(),
        };

        let mut table = Vec::new();
        if self.setup.preset.is_a_puzzle() {
            table.push(Binding::letter('i', Msg::Hint).always("hint").help("A hint"));
        }
        table.push(Binding::left_right(Msg::Amount).footer("choose").help("Choose how many"));
        if rules.heaps.single().is_none() {
            table.insert(0, Binding::up_down(Msg::Heap).always("heap").help("Choose the heap"));
        }
        // The smallest window has room for only two of the heap, the hint and this.
        let take = Binding::enter(Msg::TakeLifted).help("Take the lifted sticks");
        table.extend([
            if table.len() > 2 { take.footer("take") } else { take.always("take") },
            Binding::new(digits_label, digits).help("Take that many at once"),
            Binding::home_end(Msg::Extreme).help("The fewest, or the most"),
        ]);
        table
    }
}
