//! Pig's strategies: one of four views, over the sentence that says what it shows.

mod measures;

use ratatui::prelude::*;

use self::measures::Measure;
use super::{GOAL, Msg, Strategies, View};
use crate::games::rules::pig::Position;
use crate::tui::Drawn;
use crate::tui::screens::Entry;
use crate::tui::widgets::{
    Header, HoldCurve, Map, Message, TabBar, Window, captioned, framed, panel,
};

const WAITING: &str = "Working it out...";

pub struct StrategiesScreen<'a> {
    pub screen: &'a Strategies,
    pub window: Window,
}

impl StatefulWidget for StrategiesScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        // The sentence's rows are fixed, so that the chart holds still while it changes.
        let sentence_height = if area.width < 60 { 3 } else { 2 };
        let rows = [Length(1), Fill(1), Length(sentence_height)];
        let [header, hero, below] = area.layout(&Layout::vertical(rows));
        self.tab_bar().render(header, buf, drawn);
        let sentence = Message::plain(self.render_view(hero, buf));
        let height = Length(sentence.height(below.width));
        sentence.render(below.layout::<2>(&Layout::vertical([height, Fill(1)]))[0], buf);
    }
}

impl StrategiesScreen<'_> {
    fn tab_bar(&self) -> TabBar {
        let title = Entry::Strategies.about().title.to_owned();
        let rule = vec!["when should you stop rolling?".to_owned(), String::new()];
        TabBar::new(Header { title, rule, aside: Vec::new() }, self.screen.view, Msg::Show)
    }

    /// Returns the sentence that says what the view shows.
    fn render_view(&self, area: Rect, buf: &mut Buffer) -> String {
        let measure = match self.screen.view {
            View::Points => Measure::Points,
            View::Turns => Measure::Turns,
            View::Duel => Measure::Duel,
            View::Map => return self.render_map(area, buf),
        };
        let curve = measure.curve(self.screen, self.window.charset);
        let mut block = panel(&measure.title(self.screen, is_narrow(area)), self.window);
        if !self.window.is_compact() {
            block = block.title_bottom(curve.legend().right_aligned());
        }
        curve.render(framed(block, area, buf), buf);
        measure.sentence(self.screen).unwrap_or(WAITING.to_owned())
    }

    fn render_map(&self, area: Rect, buf: &mut Buffer) -> String {
        let Position { mine, theirs, .. } = self.screen.position;
        let mut block = panel(&Map::title(theirs, is_narrow(area)), self.window);
        if !self.window.is_compact() {
            block = block.title_bottom(Map::legend().right_aligned());
        }
        let map = self
            .screen
            .solution
            .as_ref()
            .map(|solution| Map::new(solution, self.screen.position, self.window.charset));
        map.as_ref().render(framed(block, area, buf), buf);
        map.map_or(WAITING.to_owned(), |map| match map.holds() {
            holds if holds == format!("{}+", GOAL.size() - mine) => {
                format!("With {mine} points to {theirs}, perfect play rolls on until it has won.")
            }
            holds => format!(
                "With {mine} points to {theirs}, perfect play holds at a turn total of {holds}."
            ),
        })
    }
}

fn is_narrow(area: Rect) -> bool {
    area.width < 76
}

/// What the menu shows.
pub fn preview(window: Window, area: Rect, buf: &mut Buffer) {
    let caption =
        "When should you stop rolling? These are the points a turn for each total to stop at.";
    HoldCurve::of_means(None, window.charset).render(captioned(caption.to_owned(), area, buf), buf);
}
