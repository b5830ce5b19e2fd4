//! What decided a finished game of Pig: the dice, or the decisions.

use ratatui::layout::Flex;
use ratatui::prelude::*;
use ratatui::widgets::{Row, Table};

use crate::games::rules::Player;
use crate::games::rules::pig::{Choice, Position};
use crate::games::solve::pig_review::{Mistake, Review};
use crate::text::percent;
use crate::tui::screens::pig::Pig;
use crate::tui::screens::words::Names;
use crate::tui::widgets::{BigText, Message, Room, Window, theme};

/// Anything cheaper would print as 0.0%.
const SMALLEST_COST_SHOWN: f64 = 0.0005;

pub struct Summary<'a> {
    pub screen: &'a Pig,
    pub winner: Player,
    pub window: Window,
}

impl Widget for Summary<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Some(solution) = &self.screen.solution else {
            return Message::plain("Solving…").render(area, buf);
        };
        let review = Review::new(solution, &self.screen.game);
        let (banner_height, mistakes_height) = match self.window.room {
            Room::Compact => (0, 2),
            Room::Normal => (3, 5),
            Room::Large => (area.height / 3, 9),
        };
        let rows = Layout::vertical([banner_height, 5, mistakes_height]).flex(Flex::SpaceAround);
        let [banner, ledger, mistakes] = area.layout(&rows);
        let names = Names::of(&self.screen.setup.opponent);
        BigText {
            text: names.banner(self.winner),
            colour: theme::player(self.winner),
            charset: self.window.charset,
        }
        .render(banner, buf);
        Widget::render(
            self.ledger(&review, names),
            ledger.centered_horizontally(Constraint::Length(36)),
            buf,
        );
        self.costliest(&review, names).centered().render(mistakes, buf);
    }
}

impl Summary<'_> {
    /// Player one's chance, from the start to the result. Luck takes up the rounding, so it adds up.
    fn ledger(&self, review: &Review, names: Names) -> Table<'static> {
        let tenths = |chance: f64| (chance * 1000.0).round() as i32;
        let start = tenths(review.chances[0]);
        let (own, other) = (-tenths(review.cost(Player::One)), tenths(review.cost(Player::Two)));
        let end = if self.winner == Player::One { 1000 } else { 0 };
        let luck = end - start - own - other;

        let row = |label: String, figure: String| {
            Row::new([Line::from(label), Line::from(figure).right_aligned()])
        };
        let level =
            |label, tenths: i32| row(label, format!("{:.1}%", f64::from(tenths) / 10.0)).bold();
        let change = |label, tenths: i32| row(label, format!("{:+.1}%", f64::from(tenths) / 10.0));
        let [whose, others] = Player::BOTH.map(|player| names.possessive(player));
        let rows = [
            level(format!("{whose} chance at first"), start),
            change("The luck of the dice".to_owned(), luck),
            change(format!("{whose} decisions"), own).fg(theme::YOU),
            change(format!("{others} decisions"), other).fg(theme::RIVAL),
            level("The result".to_owned(), end),
        ];
        Table::new(rows, [Constraint::Fill(1), Constraint::Length(7)])
    }

    fn costliest(&self, review: &Review, names: Names) -> Text<'static> {
        let worth_a_word = |mistake: &&Mistake| {
            self.screen.setup.opponent.is_person(mistake.state.mover)
                && mistake.cost >= SMALLEST_COST_SHOWN
        };
        let line = |&Mistake { state, chose, cost, .. }: &Mistake| {
            let Position { mine, theirs, turn_total } = state.position;
            let did = if chose == Choice::Roll { "rolled on" } else { "held" };
            Line::from(format!(
                "{} {did} {turn_total} at {mine}–{theirs}: -{}",
                names.name(state.mover),
                percent(cost)
            ))
        };
        let mut lines: Vec<Line> = review.mistakes.iter().filter(worth_a_word).map(line).collect();
        let heading = match lines.len() {
            0 => "None of your decisions cost much.".fg(theme::GOOD),
            1 => "The decision that cost the most".fg(theme::MUTED),
            _ => "The decisions that cost the most".fg(theme::MUTED),
        };
        lines.insert(0, heading.into());
        lines.into()
    }
}
