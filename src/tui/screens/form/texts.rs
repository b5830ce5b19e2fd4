//! The fields that are typed in: from a setup to their text, and back.

use tui_input::Input;

use super::fields::Field;
use super::{Settings, nim};
use crate::games::dice;
use crate::games::opponent::{Opponent, Strategy};
use crate::games::rules::takeaway::Rules;
use crate::text::{self, Refusal};
use crate::tui::screens::setup::{Seeding, Setup};

const NO_SEED: &str = "random";

/// None for a field that is switched.
pub fn input(settings: Settings, field: Field) -> Option<(Field, Input)> {
    let setup = match settings {
        Settings::Game(setup) => setup,
        Settings::Nim(exercise) => return Some((field, Input::new(nim::text(exercise, field)?))),
    };
    let seed = |seed: Option<u64>| seed.map_or(NO_SEED.to_owned(), |seed| seed.to_string());
    let text = match (setup, field) {
        (Setup::Takeaway(game), Field::Heaps) => game.rules.heaps.to_string(),
        (Setup::Takeaway(game), Field::Take) => game.rules.amounts.to_string(),
        (Setup::Takeaway(game), Field::Seed) => seed(game.seed),
        (Setup::Simulation(run), Field::Turns) => run.turns.to_string(),
        (Setup::Simulation(run), Field::Hold) => run.hold.to_string(),
        (Setup::Simulation(run), Field::Seed) => seed(run.seeding.seed()),
        (Setup::Pig(game), Field::Hold) => game.opponent.computer()?.hold()?.to_string(),
        (Setup::Pig(game), Field::Goal) => game.goal.to_string(),
        (Setup::Pig(game), Field::Seed) => seed(game.seed),
        _ => return None,
    };
    Some((field, Input::new(text)))
}

pub fn read(settings: Settings, field: Field, typed: &str) -> Result<Settings, Refusal> {
    let mut setup = match settings {
        Settings::Game(setup) => setup,
        Settings::Nim(exercise) => return nim::read(exercise, field, typed).map(Settings::Nim),
    };
    let given = Some(text::clean(typed))
        .filter(|seed| !seed.is_empty() && !seed.eq_ignore_ascii_case(NO_SEED));
    match (&mut setup, field) {
        (Setup::Takeaway(game), Field::Heaps) => game.rules.heaps = typed.parse()?,
        (Setup::Takeaway(game), Field::Take) => {
            game.rules = Rules { amounts: typed.parse()?, ..game.rules }.playable()?;
            game.opponent = game.opponent.or_one_that_fits(game.rules);
        }
        (Setup::Takeaway(game), Field::Seed) => {
            game.seed = given.map(dice::parse_seed).transpose()?
        }
        (Setup::Simulation(run), Field::Turns) => run.turns = typed.parse()?,
        (Setup::Simulation(run), Field::Hold) => run.hold = typed.parse()?,
        (Setup::Simulation(run), Field::Seed) => {
            run.seeding = Seeding::parse(run.seeding.kind(), given)?
        }
        (Setup::Pig(game), Field::Hold) => {
            game.opponent = Opponent::Computer(Strategy::HoldAt(typed.parse()?))
        }
        (Setup::Pig(game), Field::Goal) => game.goal = typed.parse()?,
        (Setup::Pig(game), Field::Seed) => game.seed = given.map(dice::parse_seed).transpose()?,
        _ => {}
    }
    Ok(Settings::Game(setup))
}
