//! From flags to an exercise.

use crate::check::Exercise;
use crate::check::judge::{pig, takeaway};
use crate::cli::args::{CheckCommand, CheckGame, CheckPig, CheckRules, Programs};
use crate::cli::values::of_flag;
use crate::game::pig::USUAL_HOLD;
use crate::game::takeaway::{Amounts, Heaps};
use crate::text::Refusal;

/// Games are learnt from picks of 1 and 2, so they must allow those for a round or two.
const LEAST_LIMIT: usize = 2;
const LARGEST_LIMIT: usize = 30;
const LEAST_PILE: usize = 5;

pub fn of(command: &CheckCommand) -> Result<(Exercise, &Programs), Refusal> {
    let (game, CheckGame { programs, opponent }) = match command {
        CheckCommand::TwentyThree(game) => (takeaway::Exercise::TWENTY_THREE, game),
        CheckCommand::TwentyOne(game) => (takeaway::Exercise::TWENTY_ONE, game),
        CheckCommand::Nim { game, rules } => (takeaway::Exercise::nim(of_one_pile(rules)?), game),
        CheckCommand::Pig(CheckPig { programs, hold, seed, rng, .. }) => {
            let seed = seed
                .as_ref()
                .map(|seed| rng.parse_seed(seed))
                .transpose()
                .map_err(of_flag("seed"))?;
            let pig = pig::Exercise {
                hold: hold.unwrap_or(USUAL_HOLD),
                seed: seed.map(|seed| (*rng, seed)),
            };
            return Ok((Exercise::Pig(pig), programs));
        }
    };
    Ok((Exercise::Takeaway(game.against(*opponent)?), programs))
}

fn of_one_pile(
    &CheckRules { heaps, take, last, first }: &CheckRules,
) -> Result<takeaway::Rules, Refusal> {
    let start = |heaps: Heaps| {
        let size = heaps.single().filter(|&size| size >= LEAST_PILE).map(|size| size as i64);
        size.ok_or_else(|| {
            Refusal::new(format!("--heaps: only one pile, of {LEAST_PILE} or more, can be checked"))
        })
    };
    let most = |take: Amounts| {
        let most =
            take.unbroken_limit().filter(|most| (LEAST_LIMIT..=LARGEST_LIMIT).contains(most));
        most.map(|most| most as i64).ok_or_else(|| {
            Refusal::new(format!("--take: only a range from 1, such as 1-3, can be checked, with a limit of {LEAST_LIMIT} to {LARGEST_LIMIT}"))
        })
    };
    Ok(takeaway::Rules {
        start: heaps.map(start).transpose()?,
        most: take.map(most).transpose()?,
        last,
        first,
    })
}
