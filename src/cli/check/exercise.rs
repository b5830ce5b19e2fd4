//! From flags to an exercise.

use crate::check::Exercise;
use crate::check::judge::estimate::{self, Asked};
use crate::check::judge::pig_game::{self, Variant};
use crate::check::judge::pig_rules::Holder;
use crate::check::judge::{pig, takeaway};
use crate::cli::args::{
    CheckCommand, CheckGame, CheckHolder, CheckPig, CheckPigGame, CheckRules, Programs,
};
use crate::cli::values::of_flag;
use crate::games::rules::pig::USUAL_HOLD;
use crate::text::Refusal;

type Chosen<'a> = Result<(Exercise, &'a Programs), Refusal>;

pub fn of(command: &CheckCommand) -> Chosen<'_> {
    match command {
        CheckCommand::TwentyThree(flags) => game(takeaway::Exercise::TWENTY_THREE, flags),
        CheckCommand::TwentyOne(flags) => game(takeaway::Exercise::TWENTY_ONE, flags),
        CheckCommand::Nim { game: flags, rules } => {
            game(takeaway::Exercise::nim(of_one_pile(rules)?), flags)
        }
        CheckCommand::Pig(flags) => table(flags),
        &CheckCommand::PigGame(CheckPigGame { ref programs, goal, first, opponent }) => Ok((
            Exercise::PigGame(pig_game::Exercise { variant: Variant::Game, goal, first, opponent }),
            programs,
        )),
        CheckCommand::PigTurn(flags) => by_itself(Variant::Turn, flags),
        CheckCommand::PigSolo(flags) => by_itself(Variant::Solo, flags),
        CheckCommand::PigDuel(flags) => by_itself(Variant::Duel, flags),
        CheckCommand::PigAverage(flags) => figure(Asked::Average, flags),
        CheckCommand::PigFirst(flags) => figure(Asked::First, flags),
    }
}

fn game(game: takeaway::Exercise, CheckGame { programs, opponent }: &CheckGame) -> Chosen<'_> {
    Ok((Exercise::Takeaway(game.against(*opponent)?), programs))
}

fn table(CheckPig { programs, hold, seed, rng, .. }: &CheckPig) -> Chosen<'_> {
    let seed =
        seed.as_ref().map(|seed| rng.parse_seed(seed)).transpose().map_err(of_flag("seed"))?;
    let (hold, seed) = (hold.unwrap_or(USUAL_HOLD), seed.map(|seed| (*rng, seed)));
    Ok((Exercise::Pig(pig::Exercise { hold, seed }), programs))
}

fn by_itself(
    variant: Variant,
    &CheckHolder { ref programs, hold, goal }: &CheckHolder,
) -> Chosen<'_> {
    Ok((Exercise::PigGame(pig_game::Exercise::of(variant, Holder { hold, goal })), programs))
}

fn figure(asked: Asked, &CheckHolder { ref programs, hold, goal }: &CheckHolder) -> Chosen<'_> {
    Ok((Exercise::Estimate(estimate::Exercise { asked, holder: Holder { hold, goal } }), programs))
}

fn of_one_pile(
    &CheckRules { heaps, take, last, first }: &CheckRules,
) -> Result<takeaway::Rules, Refusal> {
    Ok(takeaway::Rules {
        start: heaps.map(takeaway::Rules::start_of).transpose().map_err(of_flag("heaps"))?,
        limit: take.map(takeaway::Limit::of).transpose().map_err(of_flag("take"))?,
        last,
        first,
    })
}
