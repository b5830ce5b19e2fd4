//! What a take-away game says under the pile.

use ratatui::text::{Line, Span};

use super::coach;
use crate::app::takeaway::{Phase, Takeaway};
use crate::game::takeaway::{Game, Illegal, Move, Ply};
use crate::view::page::Room;
use crate::view::theme;
use crate::view::widgets::prompt::Prompt;
use crate::view::words::{self, Names};

pub fn of(screen: &Takeaway, shown: &Game, room: Room) -> Prompt {
    let (setup, mover) = (screen.setup, shown.mover());
    let names = Names::of(&setup.opponent);
    let in_colour = |text: String| Line::styled(text, theme::player(mover));
    let rules = Prompt {
        title: format!("{} move", names.possessive(mover)),
        headline: in_colour("The computer is thinking…".to_owned()),
        message: words::takeaway_rules(setup.rules, setup.preset),
        style: theme::PLAIN,
    };
    match screen.phase {
        Phase::Thinking(..) => rules,
        Phase::Lifting(reply) => {
            let taking = shown.heaps().spell(reply);
            Prompt { headline: in_colour(format!("The computer takes {taking}.")), ..rules }
        }
        Phase::Choosing(pick) => {
            let (message, style) = match screen.refused {
                Some(refused) => (refusal(shown, refused), theme::BAD),
                None if screen.contest.coach => {
                    (coach::advice(&screen.solution, shown), theme::STRONG)
                }
                None => (rules.message, rules.style),
            };
            Prompt { headline: picker(shown, pick, names, room), message, style, ..rules }
        }
        Phase::Over(winner) => {
            let last_mover = names.name(shown.mover().other());
            let how = match shown.heaps().total() {
                0 => format!(" {last_mover} took the last {}.", words::stick_name(setup.preset)),
                _ => format!(" {last_mover} made the last possible move."),
            };
            let mut headline =
                Line::from(Span::styled(names.victory(winner), theme::player(winner)));
            headline.extend((room != Room::Compact).then(|| how.into()));
            let message = format!("{}, or r to review this game.", names.rematch(&screen.contest));
            Prompt { title: "Game over".to_owned(), headline, message, ..rules }
        }
        Phase::Review(at) => match screen.game.plies().nth(at) {
            Some(ply) => review(screen, at, ply),
            None => rules,
        },
    }
}

/// `Take  1 ▶ 2 ◀ 3  leaves 15`, showing the amounts nearest to the pick.
fn picker(game: &Game, pick: Move, names: Names, room: Room) -> Line<'static> {
    let heaps = game.heaps();
    let amounts: Vec<usize> = game.rules().amounts.up_to(heaps[pick.heap]).collect();
    let (shown, gap) = if room == Room::Compact { (4, "") } else { (7, " ") };
    let at = amounts.iter().position(|&take| take == pick.take).unwrap_or(0);
    let first = at.saturating_sub(shown / 2).min(amounts.len().saturating_sub(shown));

    let style = theme::player(game.mover());
    let who = if room == Room::Compact {
        format!("{}: take", names.initials(game.mover()))
    } else {
        "Take".to_owned()
    };
    let mut line = Line::from(vec![
        Span::styled(who, theme::STRONG),
        if first > 0 { " …" } else { " " }.into(),
    ]);
    for &take in amounts.iter().skip(first).take(shown) {
        let (before, face, after) = match take == pick.take {
            true => ("▶", style.reversed(), "◀"),
            false => (" ", theme::PLAIN, " "),
        };
        let amount = Span::styled(format!("{gap}{take}{gap}"), face);
        line.extend([Span::styled(before, style), amount, Span::styled(after, style)]);
    }
    let more = if first + shown < amounts.len() { "…" } else { "" };
    let left = heaps[pick.heap] - pick.take;
    line.push_span(match heaps.single() {
        None if room != Room::Compact => format!("{more}  leaves {left} in heap {}", pick.heap + 1),
        _ => format!("{more}{gap} leaves {left}"),
    });
    line
}

fn refusal(game: &Game, (tried, illegal): (Move, Illegal)) -> String {
    let place =
        game.heaps().single().map_or(format!(" in heap {}", tried.heap + 1), |_| String::new());
    let reason = match illegal {
        Illegal::NotAnAllowedAmount if tried.take == 0 => "a move takes at least one".to_owned(),
        Illegal::NotAnAllowedAmount => format!("a move takes {}", game.rules().amounts.in_words()),
        Illegal::MoreThanAreLeft { left } => format!("only {left} left{place}"),
    };
    format!("You can't take {}: {reason}. It is still your move.", tried.take)
}

fn review(screen: &Takeaway, at: usize, ply: Ply) -> Prompt {
    let name = Names::of(&screen.setup.opponent).name(ply.player);
    let took = ply.before.spell(ply.played);
    let (message, style) = match screen.solution.missed_win(ply) {
        Some(better) => (
            format!("That threw away a win. Better: take {}.", ply.before.spell(better)),
            theme::BAD,
        ),
        None if screen.solution.mover_wins(ply.before) => {
            ("A winning move.".to_owned(), theme::GOOD)
        }
        None => ("No move would have won from here against perfect play.".to_owned(), theme::PLAIN),
    };
    Prompt {
        title: format!("Review · move {} of {}", at + 1, screen.game.moves().len()),
        headline: Line::styled(format!("{name} took {took}."), theme::player(ply.player)),
        message,
        style,
    }
}
