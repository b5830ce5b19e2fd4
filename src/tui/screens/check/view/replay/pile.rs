//! A move of a game with one pile.

use ratatui::prelude::*;

use super::{Said, Scene};
use crate::check::Exercise;
use crate::check::judge::takeaway::Variant;
use crate::check::replay::{PileReplay, Step, game_after};
use crate::games::rules::Player;
use crate::games::rules::takeaway::{Amounts, Game, Last, Move, Rules};
use crate::tui::Drawn;
use crate::tui::widgets::{Art, BigText, Message, Pile, Window, theme};

pub fn scene(
    replay: &PileReplay,
    is_the_pick: bool,
    at: usize,
    exercise: Exercise,
    window: Window,
) -> Option<Scene<'_>> {
    let steps = replay.steps(is_the_pick);
    let step = steps.get(at)?.clone();
    let left = replay.start - step.earlier.iter().sum::<i64>();
    let words = match step.mover {
        Player::One => Message::plain(format!("You type {}.", step.amount)),
        Player::Two => {
            Message::coloured(format!("The computer takes {}.", step.amount), theme::RIVAL)
        }
    };
    let opening = replay.opening.iter().cloned().map(Said::Printed);
    let (earlier, now) = (opening.chain(steps[..at].iter().flat_map(said)).collect(), said(&step));
    let is_23 =
        matches!(exercise, Exercise::Takeaway(game) if game.variant == Variant::TwentyThree);
    let board = Box::new(move |area, buf: &mut Buffer| match game_before(replay, &step) {
        Some(game) => {
            let take = step.amount.parse::<usize>().map(|take| take.min(game.heaps().total()));
            let pile =
                Pile::new(&game, if is_23 { Art::Toothpick } else { Art::Matchstick }, window);
            let lifted = take.ok().map(|take| Move { heap: 0, take });
            Pile { lifted, ..pile }.render(area, buf, &mut Drawn::default());
        }
        None => BigText { text: &left.to_string(), colour: theme::WOOD, charset: window.charset }
            .render(area, buf),
    });
    let title = format!("Move {} of {}, from {left}", at + 1, steps.len());
    Some(Scene { title, words, earlier, now, board })
}

fn said(step: &Step) -> Vec<Said> {
    let typed = (step.mover == Player::One).then(|| Said::Typed(step.amount.clone()));
    typed.into_iter().chain(step.printed.iter().cloned().map(Said::Printed)).collect()
}

/// None for a pile that is too large to draw.
fn game_before(replay: &PileReplay, step: &Step) -> Option<Game> {
    let rules = Rules {
        heaps: replay.start.to_string().parse().ok()?,
        amounts: Amounts::ANY,
        last: Last::Loses,
    };
    game_after(rules, replay.first, &step.earlier)
}
