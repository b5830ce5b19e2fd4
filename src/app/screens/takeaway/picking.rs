//! Moving the lifted sticks about, from one legal move to another.

use crate::app::step::Step;
use crate::game::takeaway::{Game, Move};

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
    let amounts = amounts(game, pick.heap);
    let place = amounts.partition_point(|&take| take < pick.take);
    Move { take: amounts[step.within(place, amounts.len())], ..pick }
}

/// The fewest or the most.
pub fn extreme_amount(game: &Game, pick: Move, step: Step) -> Move {
    let amounts = amounts(game, pick.heap);
    let extreme = if step == Step::Back { amounts.first() } else { amounts.last() };
    Move { take: extreme.copied().unwrap_or(pick.take), ..pick }
}

/// The next heap that has a move, going round at the ends, with the nearest amount that it allows.
pub fn next_heap(game: &Game, pick: Move, step: Step) -> Move {
    let mut heap = pick.heap;
    // This ends at the latest on the pick's own heap.
    loop {
        heap = step.around(heap, game.heaps().len());
        let nearest = amounts(game, heap).into_iter().min_by_key(|take| take.abs_diff(pick.take));
        if let Some(take) = nearest {
            return Move { heap, take };
        }
    }
}
