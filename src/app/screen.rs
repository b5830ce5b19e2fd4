//! The screens, and the routing to them. Each has its own messages, keys and update.

use super::binding::Binding;
use super::context::Context;
use super::menu::{self, Entry, Menu};
use super::pig::{self, Pig};
use super::puzzles::{self, Puzzles};
use super::setup::{PigSetup, Preset, Setup, SimulationSetup, TakeawaySetup};
use super::simulation::{self, Simulation};
use super::strategies::{self, Strategies};
use super::takeaway::{self, Takeaway};
use crate::app;
use crate::game::puzzle::Puzzle;

#[derive(Debug, Clone)]
pub enum Screen {
    Menu(Menu),
    Takeaway(Box<Takeaway>),
    Simulation(Box<Simulation>),
    Pig(Box<Pig>),
    Strategies(Box<Strategies>),
    Puzzles(Puzzles),
}

#[derive(Debug, Clone)]
pub enum Msg {
    Menu(menu::Msg),
    Takeaway(takeaway::Msg),
    Simulation(simulation::Msg),
    Pig(pig::Msg),
    Strategies(strategies::Msg),
    Puzzles(puzzles::Msg),
}

/// Somewhere that keeps a screen of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Entry(Entry),
    Puzzle(Puzzle),
}

impl Place {
    pub const PUZZLES: Self = Self::Entry(Entry::Puzzles);

    pub fn of(setup: Setup) -> Self {
        match setup {
            Setup::Takeaway(TakeawaySetup { preset: Preset::Puzzle(puzzle), .. }) => {
                Self::Puzzle(puzzle)
            }
            _ => Self::Entry(Entry::of(setup)),
        }
    }

    pub fn entry(self) -> Entry {
        match self {
            Self::Entry(entry) => entry,
            Self::Puzzle(_) => Entry::Puzzles,
        }
    }

    pub fn usual_setup(self) -> Option<Setup> {
        match self {
            Self::Entry(entry) => entry.setup(),
            Self::Puzzle(puzzle) => Some(Setup::Takeaway(Preset::Puzzle(puzzle).setup())),
        }
    }
}

impl Msg {
    /// The place of a screen that has a worker.
    pub(super) fn home(&self) -> Option<Place> {
        match self {
            Self::Simulation(_) => Some(Place::Entry(Entry::Simulation)),
            Self::Pig(_) => Some(Place::Entry(Entry::Pig)),
            Self::Strategies(_) => Some(Place::Entry(Entry::Strategies)),
            Self::Menu(_) | Self::Takeaway(_) | Self::Puzzles(_) => None,
        }
    }

    pub(super) fn starts_afresh(&self) -> bool {
        matches!(
            self,
            Self::Takeaway(takeaway::Msg::NewGame)
                | Self::Pig(pig::Msg::NewGame)
                | Self::Simulation(simulation::Msg::RunAgain)
        )
    }
}

impl Screen {
    /// What a place shows when it is opened for the first time.
    pub(super) fn first_at(place: Place, context: &mut Context) -> Self {
        let start = |setup, context| Self::start(setup, None, context);
        let takeaway = |preset: Preset, context| start(Setup::Takeaway(preset.setup()), context);
        match place {
            Place::Entry(Entry::TwentyThree) => takeaway(Preset::TwentyThree, context),
            Place::Entry(Entry::TwentyOne) => takeaway(Preset::TwentyOne, context),
            Place::Entry(Entry::Nim) => takeaway(Preset::Nim, context),
            Place::Puzzle(puzzle) => takeaway(Preset::Puzzle(puzzle), context),
            Place::Entry(Entry::Simulation) => {
                start(Setup::Simulation(SimulationSetup::USUAL), context)
            }
            Place::Entry(Entry::Pig) => start(Setup::Pig(PigSetup::USUAL), context),
            Place::Entry(Entry::Strategies) => Self::Strategies(Strategies::new().into()),
            Place::Entry(Entry::Puzzles) => Self::Puzzles(Puzzles::new(&context.record)),
        }
    }

    /// A new game keeps the tally of the `earlier` one in its place.
    pub(super) fn start(setup: Setup, earlier: Option<Self>, context: &mut Context) -> Self {
        let contest = match earlier {
            Some(Self::Takeaway(game)) => Some(game.contest),
            Some(Self::Pig(game)) => Some(game.contest),
            _ => None,
        };
        match setup {
            Setup::Takeaway(setup) => Self::Takeaway(Takeaway::new(setup, contest, context).into()),
            Setup::Simulation(setup) => Self::Simulation(Simulation::new(setup, context).into()),
            Setup::Pig(setup) => Self::Pig(Pig::new(setup, contest, context).into()),
        }
    }

    /// What the screen was started with, if it has settings.
    pub fn setup(&self) -> Option<Setup> {
        match self {
            Self::Takeaway(screen) => Some(Setup::Takeaway(screen.setup)),
            Self::Simulation(screen) => Some(Setup::Simulation(screen.setup)),
            Self::Pig(screen) => Some(Setup::Pig(screen.setup)),
            Self::Menu(_) | Self::Strategies(_) | Self::Puzzles(_) => None,
        }
    }

    /// The place that the screen belongs to or, on the menu, the one that is chosen.
    pub fn subject(&self) -> Place {
        match self {
            Self::Menu(menu) => Place::Entry(menu.chosen),
            Self::Takeaway(screen) => Place::of(Setup::Takeaway(screen.setup)),
            Self::Simulation(_) => Place::Entry(Entry::Simulation),
            Self::Pig(_) => Place::Entry(Entry::Pig),
            Self::Strategies(_) => Place::Entry(Entry::Strategies),
            Self::Puzzles(_) => Place::PUZZLES,
        }
    }

    pub(super) fn place(&self) -> Option<Place> {
        (!matches!(self, Self::Menu(_))).then(|| self.subject())
    }

    /// Whether starting afresh would lose something.
    pub fn is_under_way(&self) -> bool {
        match self {
            Self::Takeaway(screen) => screen.is_under_way(),
            Self::Simulation(screen) => screen.is_costly_to_repeat(),
            Self::Pig(screen) => screen.is_under_way(),
            Self::Menu(_) | Self::Strategies(_) | Self::Puzzles(_) => false,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        match self {
            Self::Takeaway(screen) => screen.game.winner().is_some(),
            Self::Pig(screen) => screen.game.winner().is_some(),
            _ => false,
        }
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        match self {
            Self::Menu(screen) => screen.bindings(),
            Self::Takeaway(screen) => screen.bindings(),
            Self::Simulation(screen) => screen.bindings(),
            Self::Pig(screen) => screen.bindings(),
            Self::Strategies(screen) => screen.bindings(),
            Self::Puzzles(screen) => screen.bindings(),
        }
    }

    /// What a key that has no binding means: in a game, "get on with it".
    pub(super) fn any_other_key(&self) -> Option<app::Msg> {
        match self {
            Self::Takeaway(_) => Some(takeaway::Msg::Hurry.into()),
            Self::Pig(_) => Some(pig::Msg::Hurry.into()),
            _ => None,
        }
    }

    /// A message for another kind of screen was sent before that one was left, and is dropped.
    pub(super) fn update(&mut self, msg: Msg, context: &mut Context) {
        match (self, msg) {
            (Self::Menu(screen), Msg::Menu(msg)) => screen.update(msg),
            (Self::Takeaway(screen), Msg::Takeaway(msg)) => screen.update(msg, context),
            (Self::Simulation(screen), Msg::Simulation(msg)) => screen.update(msg, context),
            (Self::Pig(screen), Msg::Pig(msg)) => screen.update(msg, context),
            (Self::Strategies(screen), Msg::Strategies(msg)) => screen.update(msg, context),
            (Self::Puzzles(screen), Msg::Puzzles(msg)) => screen.update(msg),
            (
                _,
                Msg::Menu(_)
                | Msg::Takeaway(_)
                | Msg::Simulation(_)
                | Msg::Pig(_)
                | Msg::Strategies(_)
                | Msg::Puzzles(_),
            ) => {}
        }
    }

    /// Stops whatever goes on by itself, as the screen is left.
    pub(super) fn rest(&mut self, context: &mut Context) {
        context.cancel_timer();
        match self {
            Self::Simulation(run) => run.pause(context),
            Self::Strategies(screen) => screen.cancel_survey(context),
            Self::Menu(_) | Self::Takeaway(_) | Self::Pig(_) | Self::Puzzles(_) => {}
        }
    }

    /// Sets it going, as the screen comes on show. A simulation waits to be told.
    pub(super) fn resume(&mut self, context: &mut Context) {
        match self {
            Self::Takeaway(game) => game.set_timer(context),
            Self::Pig(game) => game.set_timer(context),
            Self::Strategies(screen) => screen.start_survey(context),
            Self::Menu(_) | Self::Simulation(_) | Self::Puzzles(_) => {}
        }
    }
}
