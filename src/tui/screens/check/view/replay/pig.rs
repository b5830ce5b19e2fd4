//! A roll or a hold of a game of Pig.

use ratatui::layout::Flex;
use ratatui::prelude::*;

use super::{Said, Scene};
use crate::check::replay::{Frame, PigReplay};
use crate::games::rules::Player;
use crate::games::rules::pig::Die;
use crate::tui::screens::words::Names;
use crate::tui::widgets::{Dice, Message, Scores, Window, theme};

pub fn scene(replay: &PigReplay, at: usize, window: Window) -> Option<Scene<'_>> {
    let frame = replay.frames.get(at)?;
    let names =
        if replay.is_against_the_computer { Names::YouAndComputer } else { Names::TwoPeople };
    let what = match frame.dice.last() {
        _ if frame.has_held => format!("holding adds {}", frame.total),
        Some(1) => "a 1 loses the turn".to_owned(),
        _ => format!("the turn total is {}", frame.total),
    };
    let words = Message::coloured(
        format!("{}: {what}.", names.name(frame.mover)),
        theme::player(frame.mover),
    );
    let from =
        replay.frames[..at].last().map_or(0, |it| it.lines).min(frame.lines.saturating_sub(1));
    let [earlier, now] = [0..from, from..frame.lines].map(|lines| {
        replay.lines.get(lines).unwrap_or_default().iter().cloned().map(Said::Printed).collect()
    });
    let board = Box::new(move |area: Rect, buf: &mut Buffer| {
        let rows = [Constraint::Length(Scores::height(area.height)), Constraint::Fill(1)];
        let [scores, table] = area.layout(&Layout::vertical(rows));
        let players = Player::BOTH.map(|it| (names.name(it), frame.scores[it as usize]));
        Scores {
            players: &players[..replay.players],
            goal: replay.goal,
            in_turn: frame.mover,
            window,
        }
        .render(scores, buf);
        render_dice(frame, window, table, buf);
    });
    Some(Scene {
        title: format!("Move {} of {}", at + 1, replay.frames.len()),
        words,
        earlier,
        now,
        board,
    })
}

/// What is no face of a die is written as a number.
fn render_dice(frame: &Frame, window: Window, area: Rect, buf: &mut Buffer) {
    let colour = theme::player(frame.mover);
    let face = |&pips: &i64| (1..=6).contains(&pips).then(|| Die::from_remainder(pips as u32 - 1));
    let ending = match frame.dice.last() {
        _ if frame.has_held => format!("+{}", frame.total).fg(colour).bold(),
        Some(1) => " PIG! ".fg(theme::RIVAL).bold().reversed(),
        _ => frame.total.to_string().fg(colour).bold(),
    };
    match frame.dice.iter().map(face).collect::<Option<Vec<Die>>>() {
        Some(dice) => {
            Dice { dice: &dice, ending: Some(ending), charset: window.charset, flex: Flex::Center }
                .render(area, buf)
        }
        None => {
            let sum = Vec::from_iter(frame.dice.iter().map(i64::to_string)).join(" + ");
            Line::from(sum)
                .fg(colour)
                .centered()
                .render(area.centered_vertically(Constraint::Length(1)), buf);
        }
    }
}
