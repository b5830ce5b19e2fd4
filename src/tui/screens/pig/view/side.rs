//! Beside the board: the log of turns and, with the coach or in a review, the chance of winning.

use ratatui::prelude::*;
use ratatui::widgets::Row;

use crate::games::rules::Player;
use crate::games::rules::pig::Turn;
use crate::games::solve::pig_review::Review;
use crate::text::percent;
use crate::tui::Drawn;
use crate::tui::screens::pig::Pig;
use crate::tui::screens::words::Names;
use crate::tui::widgets::{
    Axis, Log, Plot, Room, Series, Unit, Window, framed, note, panel, theme,
};

pub struct Side<'a> {
    pub screen: &'a Pig,
    pub log_scroll: usize,
    pub window: Window,
}

impl StatefulWidget for Side<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        let Pig { game, contest, solution, .. } = self.screen;
        let wants_chart = (contest.coach || game.winner().is_some()) && !self.window.is_compact();
        let review =
            solution.as_ref().filter(|_| wants_chart).map(|solution| Review::new(solution, game));
        let chart_height = review.as_ref().map_or(0, |_| (area.height / 3).max(8));
        let [log, chart] =
            area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(chart_height)]));
        self.log().render(log, buf, drawn);
        if let Some(review) = review {
            self.render_chart(&review, chart, buf);
        }
    }
}

impl Side<'_> {
    fn log(&self) -> Log<'static> {
        use Constraint::{Fill, Length};
        let (names, room) = (Names::of(&self.screen.setup.opponent), self.window.room);
        let row = |Turn { player, dice, banked, score }: Turn| {
            let name =
                if room == Room::Compact { names.initials(player) } else { names.name(player) };
            let result = match banked {
                Some(0) => "pig".fg(theme::RIVAL),
                Some(banked) => format!("+{banked}").fg(theme::player(player)),
                None => "…".into(),
            };
            let mut cells = vec![
                Line::from(name).fg(theme::player(player)).bold(),
                Line::from(result).right_aligned(),
                Line::from(score.to_string()).right_aligned(),
            ];
            if room == Room::Large {
                let shown = dice.iter().rev().take(7).rev().map(|die| format!(" {}", die.pips()));
                let mark = if dice.len() > 7 { "…" } else { " " };
                cells.insert(
                    1,
                    Line::from(mark.to_owned() + &shown.collect::<String>()).fg(theme::MUTED),
                );
            }
            Row::new(cells)
        };
        let (header, widths) = match room {
            Room::Compact => (None, vec![Fill(1), Length(3), Length(3)]),
            Room::Normal => {
                (Some(Row::new(["", "turn", "score"])), vec![Fill(1), Length(4), Length(5)])
            }
            Room::Large => (
                Some(Row::new(["", "  dice", "turn", "score"])),
                vec![Length(8), Fill(1), Length(4), Length(5)],
            ),
        };
        Log {
            block: panel("Turns", self.window),
            header,
            rows: self.screen.game.turns().into_iter().map(row).collect(),
            widths,
            selected: self
                .screen
                .is_reviewing()
                .then(|| self.screen.shown().turns().len().saturating_sub(1)),
            scrolled_back: self.log_scroll,
        }
    }

    fn render_chart(&self, review: &Review, area: Rect, buf: &mut Buffer) {
        let at = self.screen.shown().events().len();
        let name = Names::of(&self.screen.setup.opponent).initials(Player::One);
        let block = panel(&format!("{name} to win {}", percent(review.chances[at])), self.window);
        // They are not the chances against this opponent.
        let block = block.title_bottom(note("if both play best".fg(theme::MUTED)).right_aligned());
        let last = (review.chances.len() as f64 - 1.0).max(10.0);
        let chances = (0..).map(f64::from).zip(review.chances.iter().copied()).collect();
        let x = Axis { low: 0.0, high: last, unit: Unit::Whole };
        let y = Axis { low: 0.0, high: 1.0, unit: Unit::Percent };
        let plot = Plot::new(x, y, vec![Series::curve(chances, theme::YOU)], self.window.charset);
        let cursor = self.screen.is_reviewing().then_some(at as f64);
        let inner = framed(block, area, buf);
        Plot { cursor, guides: vec![&|_| 0.5], ..plot }.render(inner, buf);
        "move".fg(theme::MUTED).render(inner.rows().next_back().unwrap_or_default(), buf);
    }
}
