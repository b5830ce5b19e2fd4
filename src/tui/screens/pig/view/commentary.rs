//! What the game of Pig says under the dice.

use ratatui::prelude::*;

use crate::games::rules::Player;
use crate::games::rules::pig::{Choice, Game, Illegal, Turn};
use crate::games::solve::pig::Odds;
use crate::text::{capitalised, percent};
use crate::tui::screens::Ending;
use crate::tui::screens::pig::{Phase, Pig};
use crate::tui::screens::words::Names;
use crate::tui::widgets::{Message, theme};

pub fn of(screen: &Pig, shown: &Game) -> Message {
    let (names, state) = (Names::of(&screen.setup.opponent), shown.state());
    let odds = || screen.solution.as_ref().map(|solution| solution.odds(state.position));
    if screen.refused == Some(Illegal::NothingToHold) {
        return Message::coloured("Nothing to hold yet: a turn starts with a roll.", theme::BAD);
    }
    match screen.phase {
        Phase::Ended(Ending::Review { at, .. }) => match odds() {
            Some(odds) => {
                review(names.name(state.mover), screen.game.events()[at].1.choice(), odds)
            }
            None => Message::plain("Solving…"),
        },
        Phase::AfterAPig => Message::coloured(news(shown, names), theme::RIVAL),
        Phase::Handover { is_pressed: false } => Message::plain(news(shown, names)),
        Phase::Handover { is_pressed: true } => {
            Message::plain(format!("{} Let go of the key, and then roll.", news(shown, names)))
        }
        Phase::Computer => {
            Message::plain(format!("{} The computer is rolling…", news(shown, names)))
        }
        Phase::Choosing | Phase::Ended(Ending::Over { .. }) => {
            match odds().filter(|_| screen.contest.coach) {
                Some(odds) => Message::coloured(advice(odds), theme::GOOD),
                None if state.position.turn_total == 0 => Message::plain(
                    format!("{} {} roll.", news(shown, names), names.possessive(state.mover))
                        .trim_start(),
                ),
                None => Message::plain(format!("{} Roll on, or hold?", news(shown, names))),
            }
        }
    }
}

/// The latest turn's result so far.
fn news(game: &Game, names: Names) -> String {
    let Some(Turn { player, dice, banked, .. }) = game.turns().pop() else { return String::new() };
    let (name, rolled) = (names.name(player), dice.iter().map(|die| die.pips()).sum::<usize>());
    match banked {
        None => format!("{rolled} at stake."),
        Some(0) if rolled == 1 => format!("Pig! {name} rolled a 1."),
        Some(0) => format!("Pig! {name} rolled a 1 and lost {}.", rolled - 1),
        Some(banked) => format!("{name} banked {banked}."),
    }
}

/// The scores and the latest turn, for when the map has the board's place.
pub fn in_a_line(game: &Game, names: Names, width: u16) -> Line<'static> {
    let score = |player| {
        format!("{} {}  ", names.initials(player), game.state().score(player))
            .fg(theme::player(player))
            .bold()
    };
    let mut line = Line::from_iter(Player::BOTH.map(score));
    let news = news(game, names);
    let (first_sentence, _) = news.split_at(news.find('!').map_or(news.len(), |end| end + 1));
    let fitting = if line.width() + news.len() <= width.into() { &news } else { first_sentence };
    line.push_span(if news.starts_with("Pig") {
        fitting.to_owned().fg(theme::RIVAL).bold().reversed()
    } else {
        fitting.to_owned().into()
    });
    line.centered()
}

fn advice(odds: Odds) -> String {
    let (best, roll) = (capitalised(&odds.best().to_string()), percent(odds.roll));
    match odds.hold {
        Some(hold) => format!("{best}! You win {roll} by rolling, {} by holding.", percent(hold)),
        None => format!("{best}! You win {roll} from here."),
    }
}

fn review(name: &str, chose: Choice, odds: Odds) -> Message {
    let did = if chose == Choice::Roll { "rolled" } else { "held" };
    let [roll, hold] = [Choice::Roll, Choice::Hold].map(|choice| percent(odds.after(choice)));
    let (verdict, colour) = match odds.best() {
        best if best == chose => (", which was best".to_owned(), theme::GOOD),
        best => (format!("; better to {best}"), theme::BAD),
    };
    Message::coloured(format!("{name} {did}{verdict}. {roll} to roll, {hold} to hold."), colour)
}
