//! The chance of winning over a game of Pig, and what decided it.

use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::text::Line;

use crate::app::pig::Pig;
use crate::game::Player;
use crate::game::pig::{Choice, Position};
use crate::solve::pig_review::{Mistake, Review};
use crate::text::{percent, signed};
use crate::view::page::{Page, Room, cells, middle, top, wrapped};
use crate::view::toolkit::pixels;
use crate::view::toolkit::plot::{self, Axis, Series};
use crate::view::toolkit::styles as theme;
use crate::view::words::Names;

/// Anything cheaper would print as 0.0%.
const SMALLEST_COST_SHOWN: f64 = 0.0005;

pub fn chart(page: &mut Page, area: Rect, review: &Review, names: Names) {
    let now = review.chances.last().copied().unwrap_or(0.5);
    let inner =
        page.panel(area, &format!("{} chance {}", names.possessive(Player::One), percent(now)));
    let last = (review.chances.len() as f64 - 1.0).max(10.0);
    let y = Axis::new([0.0, 1.0], [0.0, 1.0, 0.5], |chance| format!("{}%", chance * 100.0));
    let points = (0..).map(f64::from).zip(review.chances.iter().copied()).collect();
    let series = [
        Series {
            points: vec![(0.0, 0.5), (last, 0.5)],
            marker: Marker::Custom('·'),
            colour: theme::BAND,
        },
        Series { points, marker: Marker::Braille, colour: theme::DATA },
    ];
    plot::draw(page, inner, &Axis { bounds: [0.0, last], ticks: Vec::new() }, &y, &series);
}

pub fn draw(page: &mut Page, area: Rect, review: &Review, winner: Player, screen: &Pig) {
    let names = Names::of(&screen.setup.opponent);
    let compact = page.room == Room::Compact;
    let inner = if compact { area } else { page.panel(area, "Review") };
    let [banner, text] = top(inner, page.by_room([0, 3, 12]));
    pixels::banner(page, banner, names.banner(winner), theme::player(winner));

    let points = |change: f64| signed(change * 100.0) + "%";
    let [own, other] = Player::BOTH.map(|player| review.cost(player));
    let (luck, own, other) = (points(review.luck), points(-own), points(other));
    let (whose, start) = (names.possessive(Player::One), percent(review.chances[0]));
    let mut lines =
        vec![Line::styled(format!("{whose} chance began at {start}, then:"), theme::STRONG)];
    let changes = match compact {
        true => format!("luck {luck}, play {own}, theirs {other}"),
        false => format!("luck {luck}, own play {own}, their play {other}"),
    };
    lines.extend(wrapped(&changes, text.width, theme::PLAIN));
    let by_people = review
        .mistakes
        .iter()
        .filter(|mistake| screen.setup.opponent.is_person(mistake.state.mover));
    let costliest: Vec<Line> = by_people
        .filter(|mistake| mistake.cost >= SMALLEST_COST_SHOWN)
        .map(|m| mistake(m, names, compact))
        .collect();
    lines.extend((text.height > 7).then(Line::default));
    lines.push(match costliest.is_empty() {
        true => Line::styled("No decision cost anything to speak of.", theme::GOOD),
        false => Line::styled("The decisions that cost the most:", theme::STRONG),
    });
    lines.extend(costliest.into_iter().take(8));
    let width = lines.iter().map(Line::width).max().unwrap_or(0);
    page.lines(Rect { y: text.y, ..middle(text, cells(width), text.height) }, lines);
}

fn mistake(
    &Mistake { state, chose, cost }: &Mistake,
    names: Names,
    compact: bool,
) -> Line<'static> {
    let Position { mine, theirs, turn_total } = state.position;
    let (did, better) = match chose {
        Choice::Roll => ("rolled on", Choice::Hold),
        Choice::Hold => ("held", Choice::Roll),
    };
    let advice = if compact { String::new() } else { format!("; {better} instead") };
    let who = names.initials(state.mover);
    Line::from(format!("{:>5} {who} {did} {turn_total} at {mine}–{theirs}{advice}", percent(cost)))
}
