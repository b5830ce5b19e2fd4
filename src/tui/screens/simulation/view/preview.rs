//! What the menu and the settings show of a run.

use ratatui::layout::Flex;
use ratatui::prelude::*;

use crate::games::rules::pig::{Die, Hold, finish_turn};
use crate::games::solve::one_turn;
use crate::text::list;
use crate::tui::screens::SimulationSetup;
use crate::tui::widgets::{Dice, HoldCurve, Window, captioned, framed, panel, theme};

pub fn picture(setup: SimulationSetup, window: Window, area: Rect, buf: &mut Buffer) {
    let mut dice = Vec::new();
    let mut faces = [3, 5, 1, 4, 2].map(Die::from_remainder).into_iter().cycle();
    let total = finish_turn(0, setup.hold, || {
        dice.extend(faces.next());
        dice[dice.len() - 1]
    });
    let ending = Some(total.to_string().fg(theme::YOU).bold());
    Dice { dice: &dice, ending, charset: window.charset, flex: Flex::Center }.render(area, buf);
}

/// The points a turn for each hold value, with the chosen one marked.
pub fn means(chosen: Option<Hold>, window: Window, area: Rect, buf: &mut Buffer) {
    let block = panel("Points a turn, by hold value", window);
    let curve = HoldCurve::of_means(chosen, window.charset);
    let block = block.title_bottom(curve.legend().right_aligned());
    let own =
        chosen.map(|hold| format!("Holding at {hold} averages {:.2}. ", one_turn::mean(hold)));
    let caption = format!("{}{} are best.", own.unwrap_or_default(), list(&curve.best, "and"));
    let chart = captioned(caption, framed(block, area, buf), buf);
    curve.render(chart, buf);
}
