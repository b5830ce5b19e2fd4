//! What the game of Pig says under the dice.

use ratatui::text::{Line, Span};

use crate::app::pig::{Phase, Pig};
use crate::game::pig::{Position, State};
use crate::solve::pig::Odds;
use crate::text::percent;
use crate::view::page::Room;
use crate::view::toolkit::prompt::Prompt;
use crate::view::toolkit::styles as theme;
use crate::view::words::Names;

pub fn of(screen: &Pig, room: Room) -> Prompt {
    let (names, goal) = (Names::of(&screen.setup.opponent), screen.setup.goal);
    let state @ State { mover, position } = screen.game.state();
    let Position { mine, turn_total, .. } = position;
    if let Some(winner) = screen.game.winner() {
        let scores = format!(" {} to {}.", state.score(winner), state.score(winner.other()));
        return Prompt {
            title: "Game over".to_owned(),
            headline: Line::from(vec![
                Span::styled(names.victory(winner), theme::player(winner)),
                scores.into(),
            ]),
            message: "Press n for a rematch.".to_owned(),
            style: theme::PLAIN,
        };
    }

    let headline = match turn_total {
        _ if screen.phase == Phase::Computer => "The computer is rolling…".to_owned(),
        0 => "Press r or Space to roll.".to_owned(),
        _ if mine + turn_total >= goal.size() => "Press Enter to hold, and win!".to_owned(),
        _ => format!("Roll again, or hold and have {}?", mine + turn_total),
    };
    let rules = match room {
        Room::Compact => "2 to 6 add up, a 1 loses them, and holding banks them.".to_owned(),
        _ => format!(
            "A 2 to 6 adds to the turn total, a 1 loses it, and holding banks it. The first to {goal} wins."
        ),
    };
    let (message, style) = match &screen.solution {
        _ if screen.refused.is_some() => {
            ("Nothing to hold yet: a turn starts with a roll.".to_owned(), theme::BAD)
        }
        Some(solution) if screen.contest.coach && screen.phase != Phase::Computer => {
            (advice(solution.odds(position)), theme::STRONG)
        }
        _ => (rules, theme::PLAIN),
    };
    let headline = Line::styled(headline, theme::player(mover));
    Prompt { title: format!("{} turn", names.possessive(mover)), headline, message, style }
}

fn advice(odds: Odds) -> String {
    let after_holding = odds.hold.map(|hold| format!(", {} after holding", percent(hold)));
    format!(
        "Coach: {}. You win {} after rolling{}.",
        odds.best(),
        percent(odds.roll),
        after_holding.unwrap_or_default()
    )
}
