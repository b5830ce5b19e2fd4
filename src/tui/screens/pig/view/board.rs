//! The dice on the table.

use ratatui::layout::Flex;
use ratatui::prelude::*;

use crate::games::rules::pig::{Die, Event, Game, Turn};
use crate::tui::widgets::{Art, Dice, Window, theme};

pub fn just_pigged(game: &Game) -> bool {
    matches!(game.events().last(), Some((_, Event::Rolled(Die::PIG))))
}

/// A finished turn stays on the table until the next roll, so that its last die is seen.
pub struct Table<'a> {
    pub game: &'a Game,
    pub reviewing: bool,
    pub window: Window,
}

impl Widget for Table<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let charset = self.window.charset;
        let Some(Turn { player, dice, banked, .. }) = self.game.turns().pop() else {
            let goal = format!("The first to bank {} wins.", self.game.goal());
            return Line::from(goal)
                .fg(theme::MUTED)
                .centered()
                .render(area.centered_vertically(Constraint::Length(1)), buf);
        };
        let colour = theme::player(player);
        let ending = match banked {
            None => format!("{}", self.game.state().position.turn_total).fg(colour).bold(),
            Some(0) => " PIG! ".fg(theme::RIVAL).bold().reversed(),
            Some(banked) => format!("+{banked}").fg(colour).bold(),
        };
        let pig = Art::Pig
            .largest(charset, |size| size.height < area.height && size.width * 4 < area.width);
        let pig = pig.filter(|_| banked == Some(0) && !self.reviewing).unwrap_or_default();

        let columns = [Constraint::Fill(1), Constraint::Length(pig.size().width)];
        let [table, sty] = area.layout(&Layout::horizontal(columns));
        Dice { dice: &dice, ending: Some(ending), charset, flex: Flex::Center }.render(table, buf);
        let sty = sty.centered_vertically(Constraint::Length(pig.size().height + 1));
        Text::from_iter(pig.lines).fg(theme::RIVAL).bold().render(sty, buf);
    }
}
