//! The exact mean score against the hold value: why 20 and 21 are best.

use ratatui::layout::Rect;
use ratatui::symbols::Marker;

use crate::game::pig::Hold;
use crate::solve::one_turn;
use crate::text::list;
use crate::view::page::{Page, bottom, cells, wrapped};
use crate::view::toolkit::plot::{self, Axis, Series};
use crate::view::toolkit::styles as theme;

pub fn draw(page: &mut Page, area: Rect, chosen: Option<Hold>) {
    let point = |hold: Hold| (hold.get() as f64, one_turn::mean(hold));
    let curve: Vec<(f64, f64)> = Hold::all().map(point).collect();
    let best = curve.iter().map(|&(_, mean)| mean).fold(0.0, f64::max);
    let best_holds = curve.iter().filter(|(_, mean)| best - mean < 1e-9).map(|(hold, _)| hold);

    let inner = page.panel(area, "Exact mean score, by hold value");
    let own =
        chosen.map(|hold| format!("◆ Holding at {hold} averages {:.4}.", one_turn::mean(hold)));
    let mut caption = wrapped(&own.unwrap_or_default(), inner.width, theme::STRONG.fg(theme::PIG));
    let why =
        "Five rolls in six add 4 on average and one loses the total, so a roll breaks even at 20.";
    let best_are = format!("{} tie for the best mean. {why}", list(best_holds, "and"));
    caption.extend(wrapped(&best_are, inner.width, theme::PLAIN));
    let [above, text] = bottom(inner, cells(caption.len()));
    page.lines(text, caption);

    let label = |value: f64| value.to_string();
    let x = Axis::new([0.0, 100.0], [0.0, 20.0, 40.0, 60.0, 80.0, 100.0], label);
    let y = Axis::new([0.0, best], [0.0, 2.0, 4.0, 6.0, 8.0], label);
    let series = [
        Series { points: curve, marker: Marker::Braille, colour: theme::DATA },
        Series {
            points: chosen.map(point).into_iter().collect(),
            marker: Marker::Custom('◆'),
            colour: theme::PIG,
        },
    ];
    plot::draw(page, bottom(above, 1)[0], &x, &y, &series);
}
