//! A run of the simulation: the histogram, the convergence chart, a recent turn and the progress.

mod convergence;
pub mod means;

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use crate::app::menu::Entry;
use crate::app::simulation::Simulation;
use crate::sim::{Results, Spec, Turn};
use crate::text::{duration, grouped, short, signed};
use crate::view::page::{Page, Room, bottom, cells, top, wrapped};
use crate::view::toolkit::{bar, dice, header, histogram};
use crate::view::{toolkit::styles as theme, words};

const SHORTEST_CHART: u16 = 6;

pub fn draw(page: &mut Page, area: Rect, run: &Simulation) {
    let Spec { hold, dice, .. } = run.spec;
    let facts = [
        format!("{} dice", dice.kind()),
        format!("hold at {hold}"),
        format!("seed {}", dice.seed()),
    ];
    let body = header::draw(page, area, &Entry::Simulation.to_string(), "", &facts);
    let results = run.results();
    let body = status(page, body, run, &results);

    let rows = cells(results.rows.len());
    if body.height < rows + 3 {
        return histogram::draw(page, body, &results, run.followed, run.zoomed);
    }
    let pitch = ((body.height * 3 / 5).saturating_sub(3) / rows).max(1);
    let has_charts = body.height >= rows * pitch + 3 + SHORTEST_CHART;
    let [upper, lower] = top(body, if has_charts { rows * pitch + 3 } else { body.height });
    let inner = page.panel(upper, if run.zoomed { "Turn scores, zoomed" } else { "Turn scores" });
    histogram::draw(page, inner, &results, run.followed, run.zoomed);
    if results.turns > 0 {
        let mean = results.mean;
        page.footnote(
            upper,
            format!("Mean {:.6} · exact {:.6} · {}σ", mean.value, mean.exact, signed(mean.error()))
                .into(),
        );
    }

    let dice_width = Constraint::Length(page.by_room([0, 32, 62]));
    let [chart, recent] = lower.layout(&Layout::horizontal([Constraint::Fill(1), dice_width]));
    convergence::draw(page, chart, run, &results);
    recent_turn(page, recent, &run.progress.recent);
}

fn recent_turn(page: &mut Page, area: Rect, turn: &Turn) {
    let inner = page.panel(area, "A recent turn");
    let [faces, caption] =
        bottom(inner, if inner.height > 5 { page.by_room([1, 1, 2]) } else { 0 });
    dice::draw(page, faces, &turn.dice, 4);
    let (ending, style) = match turn.score {
        _ if turn.dice.is_empty() => return,
        0 => ("pig, scores 0".to_owned(), theme::BAD),
        score => (format!("holds {score}"), theme::GOOD),
    };
    let rolls =
        dice::spelled(&turn.dice, usize::from(inner.width).saturating_sub(ending.len() + 2));
    page.put(
        caption,
        0,
        0,
        Line::from(vec![format!("{rolls}: ").into(), Span::styled(ending, style)]).centered(),
    );
}

/// The progress bar and a line of news, at the bottom. Returns the area above.
fn status(page: &mut Page, area: Rect, run: &Simulation, results: &Results) -> Rect {
    let width = area.width.saturating_sub(2);
    let news = match &run.saved {
        Some(Ok(path)) => wrapped(&format!("Saved to {path}"), width, theme::GOOD),
        Some(Err(reason)) => {
            wrapped(&format!("Not saved: {reason}. The result is still here."), width, theme::BAD)
        }
        None => vec![news(run, results, page.room)],
    };
    let [rest, own] = bottom(area, (1 + cells(news.len())).min(area.height / 2));
    let [progress, below] = top(own.inner(Margin::new(1, 0)), 1);
    page.lines(below, news);

    let (done, turns) = (results.turns, run.spec.turns.get());
    let unit = if turns == 1 { "turn" } else { "turns" };
    let count = match format!("{0} of {0} {unit}", grouped(turns)).len() {
        full if full <= width.into() => {
            format!("{:>full$}", format!("{} of {} {unit}", grouped(done), grouped(turns)))
        }
        _ => format!("{} of {} {unit}", grouped(done), short(turns as f64)),
    };
    let track = width.saturating_sub(cells(count.len()) + 1);
    page.put(progress, 0, 0, Line::styled("░".repeat(track.into()), theme::BORDER));
    page.put(
        progress,
        0,
        0,
        Line::styled(bar::bar(done as f64 / turns as f64, track), theme::DATA),
    );
    page.put(progress, 0, 0, Line::styled(count, theme::STRONG).right_aligned());
    rest
}

fn news(run: &Simulation, results: &Results, room: Room) -> Line<'static> {
    let (progress, compact) = (&run.progress, room == Room::Compact);
    let (state, detail) = if run.is_finished() {
        let verdict = results.verdict();
        ("Done".to_owned(), if compact { verdict.brief().to_owned() } else { verdict.sentence() })
    } else if progress.paused {
        ("Paused".to_owned(), run.pace.to_string())
    } else {
        let rate = short(progress.turns_a_second) + if compact { "/s" } else { " turns a second" };
        let left = progress.time_left.map(|left| format!(" · {} left", duration(left)));
        (words::sentence(&run.pace.to_string()), rate + &left.unwrap_or_default())
    };
    Line::from(vec![Span::styled(state, theme::ACCENT), format!(" · {detail}").into()])
}
