//! From flags to an exercise.

use crate::check::Exercise;
use crate::check::judge::{pig, takeaway};
use crate::cli::args::{CheckCommand, CheckGame, CheckPig, CheckRules, Programs};
use crate::cli::values::of_flag;
use crate::games::rules::pig::USUAL_HOLD;
use crate::text::Refusal;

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
    Ok(takeaway::Rules {
        start: heaps.map(takeaway::Rules::start_of).transpose().map_err(of_flag("heaps"))?,
        most: take.map(takeaway::Rules::limit_of).transpose().map_err(of_flag("take"))?,
        last,
        first,
    })
}
