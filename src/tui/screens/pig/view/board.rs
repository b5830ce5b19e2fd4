//! The two scores, and the dice on the table.

use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::LineGauge;

use crate::games::rules::Player;
use crate::games::rules::pig::{Die, Event, Game, Turn};
use crate::tui::screens::words::Names;
use crate::tui::widgets::{Art, BigText, Dice, Window, theme};

pub fn just_pigged(game: &Game) -> bool {
    matches!(game.events().last(), Some((_, Event::Rolled(Die::PIG))))
}

/// Each player's name and score, over a gauge that runs to the goal.
pub struct Scores<'a> {
    pub game: &'a Game,
    pub in_turn: Player,
    pub names: Names,
    pub window: Window,
}

impl Scores<'_> {
    /// The most that leaves the dice their room, out of `available` rows.
    pub fn height(available: u16) -> u16 {
        match available {
            25.. => 13,
            15.. => 7,
            7.. => 4,
            _ => 2,
        }
    }
}

impl Widget for Scores<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let state = self.game.state();
        let halves: [Rect; 2] = area.layout(&Layout::horizontal([Fill(1); 2]).spacing(4));
        for (player, half) in Player::BOTH.into_iter().zip(halves) {
            let (score, colour) = (state.score(player), theme::player(player));
            let rows = [Length(1), Fill(1), Length((area.height > 4).into())];
            let [name, figure, track] = half.layout(&Layout::vertical(rows));

            let label = match self.names.name(player) {
                name if player == self.in_turn => format!("▶ {name} ◀").bold(),
                name => name.into(),
            };
            Line::from(label).fg(colour).centered().render(name, buf);
            BigText { text: &score.to_string(), colour, charset: self.window.charset }
                .render(figure, buf);
            LineGauge::default()
                .ratio((score as f64 / self.game.goal().get() as f64).min(1.0))
                .label("")
                .filled_symbol("━")
                .filled_style(colour)
                .unfilled_style(theme::BORDER)
                .render(track, buf);
        }
    }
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
