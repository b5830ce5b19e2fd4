//! Numbers that are often the same as the computer's move, and are not that move.

use super::moment::{Meaning, Sticks};
use crate::check::read::fit::{Fit, Game, Mark, Role, Said, Slots, learn};

/// When one is taken for noise, another number in its list may take its place.
const MOST_ROUNDS: usize = 3;
const TAKE: Role<Meaning> = Role::Tells(Meaning::Take);

pub fn without_strays(mut fit: Fit<Sticks>, runs: &[Vec<Said>], slots: &Slots) -> Fit<Sticks> {
    for _ in 0..MOST_ROUNDS {
        let mut hypothesis = fit.hypothesis.clone();
        let unnamed =
            (0..slots.all.len()).filter(|&at| Sticks::suggested(&slots.all[at]).is_none());
        let mut strays = unnamed
            .filter(|&at| fit.hypothesis.roles[at] == TAKE && is_a_stray(at, &fit, runs, slots));
        let Some(stray) = strays.next() else { break };
        hypothesis.pin(stray, Role::Noise);
        fit = learn(hypothesis, runs, slots);
    }
    fit
}

/// It only comes after the game, as in a record of the moves, or it is sometimes wrong and always has
/// another beside it, as a remainder from which the move is worked out does.
fn is_a_stray(slot: usize, fit: &Fit<Sticks>, runs: &[Vec<Said>], slots: &Slots) -> bool {
    let (mut is_late, mut is_spare, mut has_missed) = (true, true, false);
    for (_, step, Said { tokens, .. }) in fit.tellings(runs).filter(|(it, ..)| *it == slot) {
        is_late &= step.moment.is_near_the_end();
        is_spare &=
            tokens.iter().any(|it| it.slot != slot && fit.hypothesis.roles[it.slot] == TAKE);
        has_missed |= matches!(step.mark, Mark::Mistold(_));
    }
    let is_in_a_list = slots.all[slot].is_bare() && !slots.all[slot].before.is_empty();
    is_late && is_in_a_list || is_spare && has_missed
}
