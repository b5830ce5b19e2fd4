//! A take-away game: the pile and its buttons, beside the move log.

mod coach;
mod commentary;
mod moves;
pub mod preview;
pub mod why;

use ratatui::prelude::*;

use self::preview::stick_art;
use super::{Msg, Phase, Takeaway, picking};
use crate::games::rules::puzzle::Puzzle;
use crate::games::rules::takeaway::{Game, Move};
use crate::text::counted;
use crate::tui::Drawn;
use crate::tui::screens::words::{self, Names};
use crate::tui::screens::{Ending, Preset};
use crate::tui::store::Record;
use crate::tui::widgets::{
    BigText, Button, Buttons, Header, Pile, Room, Window, cells, framed, panel, theme,
};

pub struct TakeawayScreen<'a> {
    pub screen: &'a Takeaway,
    pub record: &'a Record,
    pub log_scroll: usize,
    pub window: Window,
}

impl StatefulWidget for TakeawayScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let body = self.header().over(area, buf);
        if self.window.is_compact() {
            // The prompt needs the whole width, so it goes under the log as well as the pile.
            let [upper, prompt] = body.layout(&Layout::vertical([Fill(1), Length(3)]));
            let [table, side] = upper.layout(&Layout::horizontal([Fill(1), Length(11)]).spacing(1));
            let pile = self.render_panel(table, buf);
            self.render_pile(pile, buf, drawn);
            self.render_prompt(prompt, buf, drawn);
            self.render_side(side, buf, drawn);
        } else {
            // A finished game, or several heaps, have more buttons than fit under the pile.
            let below = match (self.is_over(), self.has_one_heap()) {
                (true, _) => self.buttons_height(),
                (false, true) => 0,
                (false, false) => self.prompt_height(body.width),
            };
            let [upper, below] = body.layout(&Layout::vertical([Fill(1), Length(below)]));
            let side_width = if self.window.is_large() { 30 } else { 22 };
            let [table, side] = upper.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
            let inner = self.render_panel(table, buf);
            if self.is_over() {
                self.render_result(inner, buf, drawn);
                self.buttons().render(below, buf, drawn);
            } else if self.has_one_heap() {
                self.render_game(inner, buf, drawn);
            } else {
                self.render_pile(inner, buf, drawn);
                self.render_prompt(below, buf, drawn);
            }
            self.render_side(side, buf, drawn);
        }
    }
}

impl TakeawayScreen<'_> {
    fn header(&self) -> Header {
        let Takeaway { setup, contest, .. } = self.screen;
        Header {
            title: setup.preset.title(),
            rule: words::in_the_header(setup.rules),
            aside: match setup.preset {
                Preset::Puzzle(puzzle) => vec![
                    format!("Puzzle {} of {}", puzzle.number(), Puzzle::all().len()),
                    String::new(),
                ],
                Preset::RandomPuzzle(_) => words::run(self.record).into(),
                _ => contest
                    .tallies(Names::of(&setup.opponent), &words::bot(setup.opponent, setup.rules)),
            },
        }
    }

    /// Draws the border round the pile, and returns the area inside.
    fn render_panel(&self, area: Rect, buf: &mut Buffer) -> Rect {
        let Takeaway { setup, game, .. } = self.screen;
        let left = counted(self.screen.shown().heaps().total() as u64, setup.preset.stick_name());
        let mut block = match self.screen.phase {
            Phase::Ended(Ending::Over { winner, .. }) => {
                panel(Names::of(&setup.opponent).victory(winner), self.window)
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
        let has_marks = self.shows_marks()
            && !coach::marks(&self.screen.solution, &self.screen.shown()).is_empty();
        if has_marks && !self.window.is_compact() {
            block = block.title_bottom(coach::legend());
        }
        framed(block, area, buf)
    }

    fn has_one_heap(&self) -> bool {
        self.screen.setup.rules.heaps.single().is_some()
    }

    fn is_over(&self) -> bool {
        matches!(self.screen.phase, Phase::Ended(Ending::Over { .. }))
    }

    /// A projector also gets the size of a single pile in large figures.
    fn render_game(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let left = self.screen.shown().heaps().single().filter(|_| self.window.is_large());
        let rows = [Length(left.map_or(0, |_| 7)), Fill(1), Length(self.prompt_height(area.width))];
        let [figures, pile, prompt] = area.layout(&Layout::vertical(rows));
        if let Some(left) = left {
            BigText { text: &left.to_string(), colour: theme::WOOD, charset: self.window.charset }
                .render(figures, buf);
        }
        self.render_pile(pile, buf, drawn);
        self.render_prompt(prompt, buf, drawn);
    }

    /// Who won, over the empty table.
    fn render_result(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let Takeaway { setup, game, .. } = self.screen;
        let words = commentary::of(self.screen, self.window);
        let shelves = cells(setup.rules.heaps.len() + setup.rules.heaps.total() / 40);
        let rows = [Fill(1), Length(shelves), Length(words.height(area.width) + 1)];
        let [banner, table, below] = area.layout(&Layout::vertical(rows));
        let winner = game.winner_if_stuck();
        let text = Names::of(&setup.opponent).banner(winner);
        BigText { text, colour: theme::player(winner), charset: self.window.charset }
            .render(banner, buf);
        self.render_pile(table, buf, drawn);
        words.render(below, buf);
    }

    fn shows_marks(&self) -> bool {
        match self.screen.phase {
            Phase::Ended(ending) => matches!(ending, Ending::Review { .. }),
            _ => self.screen.contest.coach,
        }
    }

    fn render_pile(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let Takeaway { setup, game, solution, .. } = self.screen;
        let shown = self.screen.shown();
        let lifted = match self.screen.phase {
            Phase::Choosing(lifted) | Phase::Lifting(lifted) | Phase::Asked { lifted, .. } => {
                Some(lifted)
            }
            Phase::Ended(Ending::Review { at, .. }) => game.moves().get(at).copied(),
            Phase::Thinking(_) | Phase::Ended(Ending::Over { .. }) => None,
        };
        let mut pile = Pile { lifted, ..Pile::new(&shown, stick_art(setup.preset), self.window) };
        if self.shows_marks() {
            (pile.grouping, pile.marks) =
                (coach::grouping(setup.rules), coach::marks(solution, &shown));
        }
        pile.render(area, buf, drawn);
    }

    fn buttons_height(&self) -> u16 {
        let one_heap = self.has_one_heap();
        match self.window.room {
            Room::Compact => 1,
            Room::Normal if self.is_over() => 3,
            Room::Large if self.is_over() => 5,
            Room::Normal if one_heap => 4,
            // Several heaps need every row that they can get.
            Room::Normal => 3,
            Room::Large if one_heap => 6,
            Room::Large => 3,
        }
    }

    fn prompt_height(&self, width: u16) -> u16 {
        // The pile should not jump as messages come and go.
        let usual = if self.has_one_heap() { 3 } else { 1 };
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
    let button = |&take: &usize| {
        let leaves = format!("leaves {}", game.heaps()[pick.heap] - take);
        Button::new(format!("Take {take}"), Msg::Take(Move { take, ..pick })).caption(leaves)
    };
    let buttons = amounts.iter().map(button).collect();
    let selected = amounts.iter().position(|&take| take == pick.take);
    Buttons { buttons, selected, colour: Some(theme::player(game.mover())) }
}
