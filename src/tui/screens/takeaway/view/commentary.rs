//! What a take-away game says under the pile.

use super::coach;
use crate::games::rules::Player;
use crate::games::rules::takeaway::{Amounts, Game, Illegal, Move, Ply};
use crate::tui::screens::takeaway::{Phase, Takeaway};
use crate::tui::screens::words::Names;
use crate::tui::screens::{Ending, Preset};
use crate::tui::widgets::{Message, Window, theme};

pub fn of(screen: &Takeaway, window: Window) -> Message {
    let (game, names) = (&screen.game, Names::of(&screen.setup.opponent));
    let can_win = screen.solution.mover_wins(game.heaps());
    let prospect = if can_win { theme::GOOD } else { theme::RIVAL };
    match (screen.phase, screen.refused) {
        (_, Some((tried, illegal))) => Message::coloured(refusal(game, tried, illegal), theme::BAD),
        (Phase::Asked { asked, .. }, _) => {
            Message::plain(format!("Take {}_  Type another digit, or Enter.", asked.take))
        }
        (Phase::Choosing(_), _) if screen.contest.coach => {
            Message::coloured(coach::advice(&screen.solution, game, names), prospect)
        }
        (Phase::Choosing(_), _) if screen.hint_is_shown => match screen.setup.preset {
            Preset::Puzzle(puzzle) if can_win => Message::coloured(puzzle.hint(), prospect),
            _ => Message::coloured(coach::hint(&screen.solution, game), prospect),
        },
        (Phase::Choosing(pick), _) => Message::plain(invitation(game, pick, names, window)),
        (Phase::Thinking(_), _) => Message::plain("The computer is thinking…"),
        (Phase::Lifting(reply), _) => Message::coloured(
            format!("The computer takes {}.", game.heaps().spell(reply)),
            theme::RIVAL,
        ),
        (Phase::Ended(Ending::Over { winner, .. }), _) => {
            let reason = what_decided_it(screen, winner, window);
            let last = names.name(game.mover().other());
            Message::plain(match (window.is_compact(), game.heaps().total()) {
                (true, _) => reason,
                (false, 0) => format!("{last} took the last one.\n{reason}"),
                (false, _) => format!("{last} made the last move.\n{reason}"),
            })
        }
        (Phase::Ended(Ending::Review { at, .. }), _) => {
            game.plies().nth(at).map_or(Message::plain(""), |ply| review(screen, ply))
        }
    }
}

/// `Computer took 1. Your move.`
fn invitation(game: &Game, pick: Move, names: Names, window: Window) -> String {
    let whose = names.possessive(game.mover());
    let (amounts, heaps) = (game.rules().amounts, game.heaps());
    let allowed = amounts.at(heaps[pick.heap]).in_words();
    // Fixed amounts are said once. Half changes with the heap, so it is said every turn.
    let prompt = match (amounts, heaps.single(), game.moves()) {
        (Amounts::Fixed(_), _, [_, ..]) => format!("{whose} move."),
        (_, Some(_), _) => format!("{whose} move: take {allowed}."),
        (Amounts::Fixed(_), None, []) => format!("{whose} move: take from one heap."),
        (Amounts::UpToHalf, None, _) => {
            format!("{whose} move: heap {} can give {allowed}.", pick.heap + 1)
        }
    };
    let news = match game.plies().last() {
        Some(ply) => {
            format!("{} took {}. {prompt}", names.name(ply.player), ply.before.spell(ply.played))
        }
        None => prompt,
    };
    // A compact window has no captions under its buttons.
    match window.is_compact() && news.len() <= 40 {
        true => format!(
            "{news}\nTaking {} leaves {}.",
            game.heaps().spell(pick),
            game.heaps()[pick.heap] - pick.take
        ),
        false => news,
    }
}

fn refusal(game: &Game, tried: Move, illegal: Illegal) -> String {
    let place =
        game.heaps().single().map_or(format!(" in heap {}", tried.heap + 1), |_| String::new());
    let reason = match illegal {
        Illegal::NotAnAllowedAmount if tried.take == 0 => "a move takes at least one".to_owned(),
        Illegal::NotAnAllowedAmount => format!("a move takes {}", game.rules().amounts.in_words()),
        Illegal::MoreThanAreLeft { left } => format!("only {left} left{place}"),
        Illegal::MoreThanHalf { left } => {
            let allowed = game.rules().amounts.at(left).in_words();
            format!("that is over half of the {left}{place}. Take {allowed}")
        }
    };
    format!("You can't take {}: {reason}.", tried.take)
}

fn what_decided_it(screen: &Takeaway, winner: Player, window: Window) -> String {
    let (game, names) = (&screen.game, Names::of(&screen.setup.opponent));
    let slip = screen.solution.deciding_move(game).and_then(|at| {
        let ply = game.plies().nth(at)?;
        Some((ply, screen.solution.missed_win(ply)?))
    });
    let loser = winner.other();
    match slip {
        Some((Ply { player, before, played }, better)) => {
            let (who, took, better) =
                (names.name(player), before.spell(played), before.spell(better));
            let from = before.single().map_or(String::new(), |pile| format!(" from {pile}"));
            match window.is_compact() {
                true => format!("{who} took {took}{from}, but {better} would have won."),
                false => format!(
                    "What decided it: {who} took {took}{from}, but taking {better} would have won."
                ),
            }
        }
        None if screen.was_unwinnable() => {
            let place = if game.first() == loser { "first" } else { "second" };
            format!("This game could not have been won: going {place} loses to perfect play.")
        }
        None => "Every move of yours was a winning one.".to_owned(),
    }
}

fn review(screen: &Takeaway, ply: Ply) -> Message {
    let name = Names::of(&screen.setup.opponent).name(ply.player);
    let took = format!("{name} took {}", ply.before.spell(ply.played));
    match screen.solution.missed_win(ply) {
        Some(better) => Message::coloured(
            format!("{took} and lost a win. Better: take {}.", ply.before.spell(better)),
            theme::BAD,
        ),
        None if screen.solution.mover_wins(ply.before) => {
            Message::coloured(format!("{took}: a winning move."), theme::GOOD)
        }
        None => Message::plain(format!("{took}. No move beats perfect play from here.")),
    }
}
