//! Moving the lifted sticks about, from one legal move to another.

use crate::games::rules::takeaway::{Game, Move};
use crate::tui::keys::Step;

/// The legal amounts of one heap, rising.
pub fn amounts(game: &Game, heap: usize) -> Vec<usize> {
    game.rules().amounts.up_to(game.heaps()[heap]).collect()
}

/// The fewest from the heap nearest to the last move, which is where the eye is.
pub fn first(game: &Game) -> Option<Move> {
    let last_heap = game.moves().last().map_or(0, |played| played.heap);
    game.legal_moves().min_by_key(|pick| pick.heap.abs_diff(last_heap))
}

pub fn next_amount(game: &Game, pick: Move, step: Step) -> Move {
    Move { take: step.among(pick.take, &amounts(game, pick.heap)), ..pick }
}

/// The fewest or the most.
pub fn extreme_amount(game: &Game, pick: Move, step: Step) -> Move {
    let amounts = amounts(game, pick.heap);
    let extreme = if step == Step::Back { amounts.first() } else { amounts.last() };
    Move { take: extreme.copied().unwrap_or(pick.take), ..pick }
}

/// The next heap that has a move, going round at the ends, with the nearest amount that it allows.
pub fn next_heap(game: &Game, pick: Move, step: Step) -> Move {
    let heaps: Vec<usize> =
        (0..game.heaps().len()).filter(|&heap| !amounts(game, heap).is_empty()).collect();
    let heap = step.cycle(pick.heap, &heaps);
    let nearest = amounts(game, heap).into_iter().min_by_key(|take| take.abs_diff(pick.take));
    nearest.map_or(pick, |take| Move { heap, take })
}
