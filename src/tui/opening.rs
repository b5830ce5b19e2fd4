//! Makes an entry's screen: for the first time, with new settings, or from a stored game.

use super::model::{Screen, Slot};
use super::screens::pig::Pig;
use super::screens::puzzles::Puzzles;
use super::screens::simulation::Simulation;
use super::screens::strategies::Strategies;
use super::screens::takeaway::Takeaway;
use super::screens::{Context, Entry, PigSetup, Setup, SimulationSetup};
use super::store::Saved;

pub fn first_screen(entry: Entry, context: &mut Context) -> Screen {
    let setup = match entry {
        Entry::Takeaway(preset) => Setup::Takeaway(preset.menu_setup().redrawn(&mut context.seeds)),
        Entry::Simulation => Setup::Simulation(SimulationSetup::USUAL),
        Entry::Pig => Setup::Pig(PigSetup::USUAL),
        Entry::Strategies => return Screen::Strategies(Strategies::new().into()),
        Entry::Puzzles => return Screen::Puzzles(Puzzles::new(&context.record)),
        Entry::Check => return Screen::Checking(Box::default()),
    };
    started(setup, None, context)
}

/// A new game keeps the tally of the `earlier` one in its place.
pub fn started(setup: Setup, earlier: Option<Slot>, context: &mut Context) -> Screen {
    let contest = match earlier {
        Some(Slot::Open(Screen::Takeaway(game))) => Some(game.contest),
        Some(Slot::Open(Screen::Pig(game))) => Some(game.contest),
        _ => None,
    };
    match setup {
        Setup::Takeaway(setup) => Screen::Takeaway(Takeaway::new(setup, contest, context).into()),
        Setup::Simulation(setup) => Screen::Simulation(Simulation::new(setup, context).into()),
        Setup::Pig(setup) => Screen::Pig(Pig::new(setup, contest, context).into()),
    }
}

pub fn resumed(Saved { setup, unfinished }: Saved, context: &mut Context) -> Screen {
    let mut screen = started(setup, None, context);
    match (&mut screen, unfinished) {
        (Screen::Takeaway(game), Some(unfinished)) => game.resume(unfinished),
        (Screen::Pig(game), Some(unfinished)) => game.resume(unfinished),
        _ => {}
    }
    screen
}
