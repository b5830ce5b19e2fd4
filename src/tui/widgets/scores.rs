//! The scores of a game of Pig.

use ratatui::prelude::*;
use ratatui::widgets::LineGauge;

use super::{BigText, Window, theme};
use crate::games::rules::Player;

/// Each player's name and score, over a gauge that runs to the goal.
pub struct Scores<'a> {
    /// One or two, in the order of [`Player::BOTH`].
    pub players: &'a [(&'a str, i64)],
    pub goal: i64,
    pub in_turn: Player,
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
        let halves = Layout::horizontal(vec![Fill(1); self.players.len()]).spacing(4).split(area);
        for ((player, &(label, score)), half) in
            Player::BOTH.into_iter().zip(self.players).zip(&*halves)
        {
            let colour = theme::player(player);
            let rows = [Length(1), Fill(1), Length((area.height > 4).into())];
            let [name, figure, track] = half.layout(&Layout::vertical(rows));

            let label = match label {
                name if player == self.in_turn => format!("▶ {name} ◀").bold(),
                name => name.into(),
            };
            Line::from(label).fg(colour).centered().render(name, buf);
            BigText { text: &score.to_string(), colour, charset: self.window.charset }
                .render(figure, buf);
            LineGauge::default()
                .ratio((score as f64 / self.goal as f64).clamp(0.0, 1.0))
                .label("")
                .filled_symbol("━")
                .filled_style(colour)
                .unfilled_style(theme::BORDER)
                .render(track, buf);
        }
    }
}
