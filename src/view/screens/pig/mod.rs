//! The game of Pig: the race, the dice and the turn log, over the prompt.

mod map;
mod prompt;
mod review;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use crate::app::pig::Pig;
use crate::game::Player;
use crate::game::pig::Turn;
use crate::solve::pig_review::Review;
use crate::view::page::{Page, Room, bottom, middle, top};
use crate::view::toolkit::styles as theme;
use crate::view::toolkit::{bar, dice, header, log, pixels};
use crate::view::words::{self, Names};

pub fn draw(page: &mut Page, area: Rect, screen: &Pig, log_scroll: usize) {
    let setup = screen.setup;
    let names = Names::of(&setup.opponent);
    let facts = [names.tallies(&screen.contest, &words::strategy(setup.opponent)).remove(0)];
    let body = header::draw(
        page,
        area,
        &format!("Pig to {}", setup.goal),
        "a 1 loses the turn total",
        &facts,
    );
    if let Some(against) = screen.map {
        return map::draw(page, body, screen, against);
    }

    let (winner, turns) = (screen.game.winner(), screen.game.turns());
    let solution = screen.solution.as_ref().filter(|_| screen.contest.coach || winner.is_some());
    let review = solution.map(|solution| Review::new(solution, &screen.game));
    let body = prompt::of(screen, page.room).draw(page, body);
    let hides_log = page.room == Room::Compact && winner.is_some() && area.width < 60;
    let side_width = Constraint::Length(if hides_log { 0 } else { page.by_room([13, 28, 44]) });
    let [left, side] = body.layout(&Layout::horizontal([Constraint::Fill(1), side_width]));
    let [track, table] = top(left, page.by_room([2, 4, 7]));
    race(page, track, screen, names);

    let chart_height = if review.is_some() { page.by_room([0, 7, 13]) } else { 0 };
    let [log, chart] = bottom(side, chart_height);
    turn_log(page, log, &turns, names, log_scroll);
    if let Some(review) = &review {
        review::chart(page, chart, review, names);
    }
    match (winner, &review) {
        (Some(winner), Some(review)) => review::draw(page, table, review, winner, screen),
        _ => latest_turn(page, table, turns.last(), names),
    }
}

/// Each score as a bar towards the goal, with the turn total at stake ahead of it.
fn race(page: &mut Page, area: Rect, screen: &Pig, names: Names) {
    const LABEL_WIDTH: u16 = 15;
    let (state, goal) = (screen.game.state(), screen.setup.goal);
    let inner = if page.room == Room::Compact {
        area
    } else {
        page.panel(area, &format!("Race to {goal}"))
    };
    let width = inner.width.saturating_sub(LABEL_WIDTH);
    let reach = |points: usize| bar::filled(points as f64 / goal.size() as f64, width);
    let thickness = (inner.height / 2).max(1);
    for (player, y) in [(Player::One, 0), (Player::Two, inner.height.saturating_sub(thickness))] {
        let (score, style) = (state.score(player), theme::player(player));
        let moving = player == state.mover && screen.game.winner().is_none();
        let (banked, at_stake) =
            (reach(score), reach(score + if moving { state.position.turn_total } else { 0 }));
        let marker = if moving { "▶" } else { " " };
        page.put(
            inner,
            0,
            y,
            Line::styled(format!("{marker} {:8} {score:>3}", names.name(player)), style),
        );
        let track = Line::from(vec![
            Span::styled("█".repeat(banked), style),
            Span::styled("+".repeat(at_stake - banked), style),
            Span::styled("░".repeat(usize::from(width) - at_stake), theme::BORDER),
        ]);
        (0..thickness).for_each(|row| page.put(inner, LABEL_WIDTH, y + row, track.clone()));
    }
}

/// A finished turn stays on the table until the next roll, so that its last die is seen.
fn latest_turn(page: &mut Page, area: Rect, turn: Option<&Turn>, names: Names) {
    let dice = turn.map_or(&[][..], |turn| &turn.dice);
    let total: usize = dice.iter().map(|die| die.pips()).sum();
    let (figure, caption, style) = match turn.map(|turn| (turn.player, turn.banked)) {
        None => (total.to_string(), "Nothing at stake yet".to_owned(), theme::MUTED),
        Some((player, None)) => {
            (total.to_string(), format!("{total} at stake"), theme::player(player))
        }
        Some((_, Some(0))) if total == 1 => {
            ("PIG".to_owned(), "Pig! No points".to_owned(), theme::BAD)
        }
        Some((_, Some(0))) => ("PIG".to_owned(), format!("Pig! {} lost", total - 1), theme::BAD),
        Some((_, Some(banked))) => (format!("+{banked}"), format!("{banked} banked"), theme::GOOD),
    };
    let title =
        turn.map_or("Dice".to_owned(), |turn| format!("{} dice", names.possessive(turn.player)));
    let inner = page.panel(area, &title);
    let [figure_height, dice_height, gap] = page.by_room([[0, 5, 0], [3, 5, 0], [10, 9, 2]]);
    let block = middle(inner, inner.width, figure_height + dice_height + 1 + 2 * gap);
    let [above, caption_row] = bottom(block, 1);
    let [faces, rest] = top(above, dice_height + gap);
    dice::draw(page, faces, dice, page.by_room([3, 5, 5]));
    if rest.height >= 3 {
        pixels::banner(page, rest, &figure, style);
    }
    page.put(caption_row, 0, 0, Line::styled(caption, style).centered());
}

fn turn_log(page: &mut Page, area: Rect, turns: &[Turn], names: Names, scroll: usize) {
    let rolls_width = page.by_room([0, 11, 19]);
    let line = |turn: &Turn| {
        let name = match page.room {
            Room::Large => format!("{:9}", names.name(turn.player)),
            _ => format!("{:3}", names.initials(turn.player)),
        };
        let rolls = match rolls_width {
            0 => String::new(),
            width => format!(" {:width$}", dice::spelled(&turn.dice, width)),
        };
        let result = match turn.banked {
            Some(0) => Span::styled(" pig", theme::BAD.not_bold()),
            Some(banked) => format!("{:>4}", format!("+{banked}")).into(),
            None => "   …".into(),
        };
        let score = Span::styled(format!("{:>4}", turn.score), theme::STRONG);
        Line::from(vec![
            Span::styled(name, theme::player(turn.player)),
            rolls.into(),
            result,
            score,
        ])
    };
    let lines = turns.iter().map(line).collect();
    log::draw(page, area, "Turns", Line::default(), lines, scroll);
}
