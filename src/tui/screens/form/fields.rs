//! The fields of each form, and what the arrows make of those that are switched.

use strum::VariantArray;

use super::{Settings, nim};
use crate::games::dice::RngKind;
use crate::games::opponent::{Opponent, Strategy};
use crate::games::rules::takeaway::Last;
use crate::tui::keys::step::Step;
use crate::tui::screens::setup::{PigSetup, Seeding, Setup};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Field {
    Opponent,
    #[strum(to_string = "First move")]
    First,
    #[strum(to_string = "Last move")]
    Last,
    Dice,
    Exact,
    Turns,
    #[strum(to_string = "Hold at")]
    Hold,
    Seed,
    Heaps,
    Take,
    Goal,
}

/// A form's fields, from the top.
pub fn listed(settings: Settings) -> &'static [Field] {
    use Field::{Dice, Exact, First, Goal, Heaps, Hold, Seed, Take, Turns};
    let Settings::Game(setup) = settings else { return nim::FIELDS };
    match setup {
        Setup::Takeaway(_) => &[Field::Opponent, First, Heaps, Take, Field::Last, Seed],
        Setup::Simulation(_) => &[Turns, Hold, Seed, Dice, Exact],
        Setup::Pig(PigSetup { opponent: Opponent::Computer(Strategy::HoldAt(_)), .. }) => {
            &[Field::Opponent, Hold, First, Goal, Seed]
        }
        Setup::Pig(_) => &[Field::Opponent, First, Goal, Seed],
    }
}

pub fn switched(settings: Settings, field: Field, step: Step) -> Settings {
    let mut setup = match settings {
        Settings::Game(setup) => setup,
        Settings::Nim(exercise) => return Settings::Nim(nim::switched(exercise, field, step)),
    };
    match (&mut setup, field) {
        (Setup::Takeaway(game), Field::Opponent) => {
            game.opponent = step.cycle(game.opponent, &Opponent::fitting(game.rules))
        }
        (Setup::Takeaway(game), Field::First) => game.first = game.first.other(),
        (Setup::Takeaway(game), Field::Last) => {
            game.rules.last = step.cycle(game.rules.last, Last::VARIANTS)
        }
        (Setup::Simulation(run), Field::Dice) => {
            run.seeding = Seeding::Drawn(step.cycle(run.seeding.kind(), RngKind::VARIANTS))
        }
        (Setup::Simulation(run), Field::Exact) => run.shows_exact = !run.shows_exact,
        (Setup::Pig(game), Field::Opponent) => {
            game.opponent = step.cycle(game.opponent, &Opponent::in_pig())
        }
        (Setup::Pig(game), Field::First) => game.first = game.first.other(),
        _ => {}
    }
    Settings::Game(setup)
}
