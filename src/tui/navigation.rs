//! The part of the update that opens and leaves screens, and tells them of it.

use super::message::Drawn;
use super::model::{Model, Screen, Slot};
use super::screens::pig::Pig;
use super::screens::puzzles::Puzzles;
use super::screens::simulation::Simulation;
use super::screens::strategies::Strategies;
use super::screens::takeaway::Takeaway;
use super::screens::{Context, Entry, Event, PigSetup, Preset, Setup, SimulationSetup};
use super::store::Saved;

/// An entry's screen hears of an event, whether it is on show or not.
pub fn tell(model: &mut Model, entry: Option<Entry>, event: Event) {
    let Some(entry) = entry else { return };
    let Some(Slot::Open(screen)) = model.entries.get_mut(&entry) else { return };
    let context = &mut model.context;
    context.entry = entry;
    match screen {
        Screen::Takeaway(game) => game.on_event(event, context),
        Screen::Simulation(run) => run.on_event(event, context),
        Screen::Pig(game) => game.on_event(event, context),
        Screen::Strategies(strategies) => strategies.on_event(event, context),
        Screen::Checking(checking) => checking.on_event(event, context),
        Screen::Puzzles(_) => {}
    }
}

/// Continues an entry or, with a `setup`, starts it afresh.
pub fn open(model: &mut Model, entry: Entry, setup: Option<Setup>) {
    show_the_menu(model);
    let (unfinished_puzzle, context) = (model.unfinished_puzzle(), &mut model.context);
    context.entry = entry;
    let mut screen = match (model.entries.remove(&entry), setup) {
        (earlier, Some(setup)) => {
            context.cancel_jobs();
            started(setup, earlier, context)
        }
        (Some(Slot::Open(screen)), None) => screen,
        (Some(Slot::Stored(saved)), None) => resumed(*saved, context),
        (None, None) => first_screen(entry, context),
    };
    if let (Some(unfinished), Screen::Puzzles(list)) = (unfinished_puzzle, &mut screen) {
        *list = list.at(unfinished);
    }
    model.entries.insert(entry, Slot::Open(screen));
    model.on_show = Some(entry);
    tell(model, model.on_show, Event::Shown);
}

/// To the menu or, from a puzzle, to their list.
pub fn leave(model: &mut Model) {
    match model.on_show {
        Some(Entry::Takeaway(preset)) if preset.is_a_puzzle() => {
            open(model, Entry::Puzzles, None);
            if let Some(Slot::Open(Screen::Puzzles(list))) = model.entries.get_mut(&Entry::Puzzles)
            {
                *list = list.at(preset);
            }
        }
        _ => show_the_menu(model),
    }
}

fn show_the_menu(model: &mut Model) {
    tell(model, model.on_show, Event::Hidden);
    model.menu.chosen = model.subject().in_the_menu();
    // A random puzzle makes way for the next, unless it is under way.
    if let Some(entry @ Entry::Takeaway(Preset::RandomPuzzle(_))) = model.on_show.take() {
        model.entries.retain(|other, slot| *other != entry || slot.loss().is_some());
    }
    (model.form, model.drawn, model.context.timer) = (None, Drawn::default(), None);
}

fn first_screen(entry: Entry, context: &mut Context) -> Screen {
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
fn started(setup: Setup, earlier: Option<Slot>, context: &mut Context) -> Screen {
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

fn resumed(Saved { setup, unfinished }: Saved, context: &mut Context) -> Screen {
    let mut screen = started(setup, None, context);
    match (&mut screen, unfinished) {
        (Screen::Takeaway(game), Some(unfinished)) => game.resume(unfinished),
        (Screen::Pig(game), Some(unfinished)) => game.resume(unfinished),
        _ => {}
    }
    screen
}
