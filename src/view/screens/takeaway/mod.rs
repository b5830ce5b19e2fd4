//! A take-away game: the pile and its buttons, beside the move log.

mod coach;
mod commentary;
mod moves;

use ratatui::prelude::*;

use crate::app::Drawn;
use crate::app::ending::Ending;
use crate::app::screens::takeaway::{Msg, Phase, Takeaway, picking};
use crate::app::setup::Preset;
use crate::game::puzzle::Puzzle;
use crate::game::takeaway::{Game, Move};
use crate::text::counted;
use crate::view::theme;
use crate::view::widgets::{BigText, Button, Buttons, Header, Pile, note, panel};
use crate::view::window::{Room, Window};
use crate::view::words::{self, Names};

pub struct TakeawayScreen<'a> {
    pub screen: &'a Takeaway,
    pub log_scroll: usize,
    pub window: Window,
}

impl StatefulWidget for TakeawayScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let [header, body] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        self.header().render(header, buf);

        if self.window.is_compact() {
            // The prompt needs the whole width, so it goes under the log as well as the pile.
            let [upper, prompt] = body.layout(&Layout::vertical([Fill(1), Length(3)]));
            let [table, side] = upper.layout(&Layout::horizontal([Fill(1), Length(11)]).spacing(1));
            let pile = self.render_panel(table, buf);
            self.render_pile(pile, buf, drawn);
            self.render_prompt(prompt, buf, drawn);
            self.render_side(side, buf, drawn);
        } else {
            let side_width = if self.window.is_large() { 30 } else { 22 };
            let [table, side] = body.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
            let inner = self.render_panel(table, buf);
            let rows =
                [Length(self.banner_height()), Fill(1), Length(self.prompt_height(inner.width))];
            let [banner, pile, prompt] = inner.layout(&Layout::vertical(rows));
            self.render_banner(banner, buf);
            self.render_pile(pile, buf, drawn);
            self.render_prompt(prompt, buf, drawn);
            self.render_side(side, buf, drawn);
        }
    }
}

impl TakeawayScreen<'_> {
    fn header(&self) -> Header {
        let Takeaway { setup, contest, .. } = self.screen;
        Header {
            title: words::takeaway_title(*setup),
            rule: words::endings(setup.rules).into(),
            aside: match setup.preset {
                Preset::Puzzle(puzzle) => vec![
                    format!("Puzzle {} of {}", puzzle.number(), Puzzle::all().len()),
                    String::new(),
                ],
                _ => Names::of(&setup.opponent)
                    .tallies(contest, &words::bot(setup.opponent, setup.rules)),
            },
        }
    }

    /// Draws the border round the pile, and returns the area inside.
    fn render_panel(&self, area: Rect, buf: &mut Buffer) -> Rect {
        let Takeaway { setup, game, .. } = self.screen;
        let left =
            counted(self.screen.shown().heaps().total() as u64, words::stick_name(setup.preset));
        let mut block = match self.screen.phase {
            Phase::Ended(Ending::Over { winner, .. }) => {
                let seed = note(format!("seed {}", self.screen.contest.seed).fg(theme::MUTED));
                let block = panel(Names::of(&setup.opponent).victory(winner), self.window);
                if self.window.is_compact() {
                    block
                } else {
                    block.title_bottom(seed.right_aligned())
                }
            }
            Phase::Ended(Ending::Review { at, .. }) if self.window.is_compact() => {
                panel(&format!("Move {} of {}", at + 1, game.moves().len()), self.window)
            }
            Phase::Ended(Ending::Review { at, .. }) => panel(
                &format!("Move {} of {}: {left} left", at + 1, game.moves().len()),
                self.window,
            ),
            _ => panel(&format!("{left} left"), self.window),
        };
        if self.shows_marks() && !self.window.is_compact() {
            block = block.title_bottom(coach::legend());
        }
        let inner = block.inner(area);
        block.render(area, buf);
        inner
    }

    fn banner_height(&self) -> u16 {
        let one_heap = self.screen.setup.rules.heaps.single().is_some();
        match (self.window.room, self.screen.phase) {
            (Room::Large, Phase::Ended(Ending::Over { .. })) => 7,
            (Room::Large, _) if one_heap => 7,
            (Room::Normal, Phase::Ended(Ending::Over { .. })) => 3,
            _ => 0,
        }
    }

    /// Who won or, for a projector, how many are left.
    fn render_banner(&self, area: Rect, buf: &mut Buffer) {
        let (text, colour) = match self.screen.phase {
            Phase::Ended(Ending::Over { winner, .. }) => (
                Names::of(&self.screen.setup.opponent).banner(winner).to_owned(),
                theme::player(winner),
            ),
            _ => (self.screen.shown().heaps().total().to_string(), theme::WOOD),
        };
        BigText { text: &text, colour, charset: self.window.charset }.render(area, buf);
    }

    /// A game that nobody slipped in is shown with the coach's marks, which are the reason why.
    fn shows_marks(&self) -> bool {
        match self.screen.phase {
            Phase::Ended(Ending::Over { .. }) => {
                self.screen.solution.deciding_move(&self.screen.game).is_none()
            }
            _ => self.screen.contest.coach,
        }
    }

    fn render_pile(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let Takeaway { setup, game, solution, .. } = self.screen;
        let before_move = |at: usize| (game.rewound(at), game.moves().get(at).copied());
        let (shown, lifted) = match self.screen.phase {
            Phase::Choosing(pick) | Phase::Lifting(pick) => (game.clone(), Some(pick)),
            Phase::Asked { lifted, .. } => (game.clone(), Some(lifted)),
            Phase::Thinking(_) => (game.clone(), None),
            Phase::Ended(Ending::Review { at, .. }) => before_move(at),
            Phase::Ended(Ending::Over { .. }) => {
                solution.deciding_move(game).map_or((game.rewound(0), None), before_move)
            }
        };
        let mut pile =
            Pile { lifted, ..Pile::new(&shown, words::stick_art(setup.preset), self.window) };
        if self.shows_marks() {
            (pile.grouping, pile.marks) =
                (coach::grouping(setup.rules), coach::marks(solution, &shown));
        }
        pile.render(area, buf, drawn);
    }

    fn buttons_height(&self) -> u16 {
        let one_heap = self.screen.setup.rules.heaps.single().is_some();
        match self.window.room {
            Room::Compact => 1,
            Room::Normal if one_heap => 4,
            // Several heaps need every row that they can get.
            Room::Normal => 3,
            Room::Large if one_heap => 6,
            Room::Large => 4,
        }
    }

    fn prompt_height(&self, width: u16) -> u16 {
        let one_heap = self.screen.setup.rules.heaps.single().is_some();
        // The pile should not jump as messages come and go.
        let usual = if one_heap {
            3
        } else {
            1 + u16::from(self.screen.contest.coach || self.screen.hint_is_shown)
        };
        commentary::of(self.screen, self.window).height(width).max(usual) + self.buttons_height()
    }

    fn render_prompt(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let rows = [Constraint::Fill(1), Constraint::Length(self.buttons_height())];
        let [message, buttons] = area.layout(&Layout::vertical(rows));
        commentary::of(self.screen, self.window).render(message, buf);
        self.buttons().render(buttons, buf, drawn);
    }

    fn buttons(&self) -> Buttons {
        let game = &self.screen.game;
        match self.screen.phase {
            Phase::Choosing(pick) | Phase::Asked { lifted: pick, .. } => take_buttons(game, pick),
            Phase::Thinking(reply) | Phase::Lifting(reply) => {
                let mut waiting =
                    Buttons { selected: None, colour: None, ..take_buttons(game, reply) };
                for button in &mut waiting.buttons {
                    button.msg = Msg::Hurry.into();
                }
                waiting
            }
            Phase::Ended(Ending::Over { button, .. }) => {
                Buttons::offering(self.screen.offers(), button)
            }
            Phase::Ended(Ending::Review { .. }) => Buttons::play_on(),
        }
    }

    fn render_side(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let shown = self.screen.shown();
        let sum = coach::BinarySum::of(&shown, self.window).filter(|_| {
            self.screen.contest.coach && !self.window.is_compact() && shown.winner().is_none()
        });
        let rows = [
            Constraint::Length(sum.as_ref().map_or(0, coach::BinarySum::height)),
            Constraint::Fill(1),
        ];
        let [upper, log] = area.layout(&Layout::vertical(rows));
        sum.render(upper, buf);
        moves::log(self.screen, self.log_scroll, self.window).render(log, buf, drawn);
    }
}

/// A button for each amount that the pick's heap allows.
fn take_buttons(game: &Game, pick: Move) -> Buttons {
    let amounts = picking::amounts(game, pick.heap);
    let button = |&take: &usize| Button {
        label: format!("Take {take}"),
        caption: format!("leaves {}", game.heaps()[pick.heap] - take),
        msg: Msg::Take(Move { take, ..pick }).into(),
    };
    Buttons {
        buttons: amounts.iter().map(button).collect(),
        selected: amounts.iter().position(|&take| take == pick.take),
        colour: Some(theme::player(game.mover())),
    }
}
