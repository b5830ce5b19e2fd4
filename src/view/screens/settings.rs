//! A settings form, beside a picture of what it would start.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::preview;
use crate::app::form::{Choice, Field, Form, Msg, Text};
use crate::app::menu::Entry;
use crate::app::setup::{Setup, TakeawaySetup};
use crate::opponent::{Opponent, Strategy};
use crate::rng::RngKind;
use crate::view::page::{Page, Room, cells, part, top, wrapped};
use crate::view::toolkit::header;
use crate::view::{toolkit::styles as theme, words};

const LABEL_WIDTH: u16 = 15;

pub fn draw(page: &mut Page, area: Rect, form: &Form) {
    let body = header::draw(page, area, &Entry::of(form.opened_with).to_string(), "settings", &[]);
    if page.room == Room::Compact {
        return fields(page, body.inner(Margin::new(1, 0)), form);
    }
    let left_width = Constraint::Length(page.by_room([0, 39, 52]));
    let [left, right] = body.layout(&Layout::horizontal([left_width, Constraint::Fill(1)]));
    let inner = page.panel(left, "Settings");
    fields(page, top(inner, 1)[1], form);
    match form.opened_with {
        Setup::Simulation(_) => {
            crate::view::toolkit::means::draw(page, right, form.parsed(Text::Hold).ok())
        }
        Setup::Takeaway(setup) => {
            let rules = form.likely_rules();
            preview::with_rules(
                page,
                right,
                "Preview",
                Setup::Takeaway(TakeawaySetup { rules, ..setup }),
            );
        }
        setup @ Setup::Pig(_) => preview::with_rules(page, right, "Rules", setup),
    }
}

fn fields(page: &mut Page, area: Rect, form: &Form) {
    let (fields, pitch) = (form.fields(), page.by_room([1, 2, 3]));
    let [rows, below] = top(area, cells(fields.len()) * pitch);
    for (&field, index) in fields.iter().zip(0..) {
        let focused = field == form.focus;
        let (marker, style) = if focused { ("▶", theme::ACCENT) } else { (" ", theme::PLAIN) };
        page.put(rows, 0, index * pitch, Line::styled(format!("{marker} {field}"), style));
        page.put(
            rows,
            LABEL_WIDTH - 2,
            index * pitch,
            value(form, field, area.width.saturating_sub(LABEL_WIDTH + 1)),
        );
        page.on_click(part(rows, 0, index * pitch, rows.width, 1), Msg::Click(field));
    }
    let mut lines = match &form.refusal {
        Some(refusal) => wrapped(&words::refusal(refusal), area.width, theme::BAD),
        None => wrapped(hint(form), area.width, theme::PLAIN),
    };
    if let Setup::Simulation(_) = form.opened_with {
        let exercise = "\nPress = for the exercise's own run: 10,000,000 turns of glibc's dice, from seed 1000.";
        let exercise = wrapped(exercise, area.width, theme::MUTED);
        if lines.len() + exercise.len() <= below.height.into() {
            lines.extend(exercise);
        }
    }
    page.lines(below, lines);
}

fn value(form: &Form, field: Field, width: u16) -> Line<'static> {
    let choices = form.choices();
    let value = match field {
        Field::Text(text) => form.text(text).to_owned(),
        Field::Choice(Choice::Bot) => choices.bot.to_string(),
        Field::Choice(Choice::Strategy) => match choices.strategy {
            Opponent::Computer(Strategy::HoldAt(_)) => "hold:K".to_owned(),
            other => other.to_string(),
        },
        Field::Choice(Choice::First) => choices.first.to_string(),
        Field::Choice(Choice::Last) => choices.last.to_string(),
        Field::Choice(Choice::Dice) => choices.dice.to_string(),
    };
    let hidden = value.chars().count().saturating_sub(width.into());
    let shown: String = match hidden {
        0 => value,
        _ => std::iter::once('…').chain(value.chars().skip(hidden + 1)).collect(),
    };
    let (before, style, after) = match (field == form.focus, form.is_typing()) {
        (false, _) => ("  ", theme::PLAIN, ""),
        (true, false) => ("◀ ", theme::STRONG, " ▶"),
        // Highlighted like a selection, since typing replaces it.
        (true, true) if form.untouched => ("  ", theme::SELECTED, "_"),
        (true, true) => ("  ", theme::STRONG, "_"),
    };
    Line::from(vec![
        Span::styled(before, theme::ACCENT),
        Span::styled(shown, style),
        Span::styled(after, theme::ACCENT),
    ])
}

fn hint(form: &Form) -> &'static str {
    const SECOND_PERSON: &str = "A second person, at this keyboard.";
    let choices = form.choices();
    match form.focus {
        Field::Text(Text::Turns) => {
            "How many turns to roll, from 1 to 10^13. 10,000,000, 1e7 and 10M all work."
        }
        Field::Text(Text::Hold) => "The turn total at which to stop rolling, from 1 to 100.",
        Field::Text(Text::Seed) => "The same seed gives the same dice and the same picks again.",
        Field::Choice(Choice::Dice) if choices.dice == RngKind::Fast => {
            "Fair dice, at billions of turns a second."
        }
        Field::Choice(Choice::Dice) => {
            "rand() % 6 + 1 from that C library, to match a program of your own."
        }
        Field::Choice(Choice::Bot) => match choices.bot {
            Opponent::Computer(bot) => bot.description(),
            Opponent::Human => SECOND_PERSON,
        },
        Field::Choice(Choice::Strategy) => match choices.strategy {
            Opponent::Computer(strategy) => strategy.description(),
            Opponent::Human => SECOND_PERSON,
        },
        Field::Choice(Choice::First) => "Who starts. Between two people, computer means player 2.",
        Field::Text(Text::Heaps) => {
            "1 to 5 sizes, such as 23 or 1,3,5,7, with at most 100 sticks in all."
        }
        Field::Text(Text::Take) => {
            "What a move may take: any, a range like 1-3, or a list like 1,3,4."
        }
        Field::Choice(Choice::Last) => "What becomes of whoever makes the last move.",
        Field::Text(Text::Goal) => "The score that wins, from 2 to 200.",
    }
}
