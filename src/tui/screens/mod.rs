//! The list of screens, and the routing to them. `view/screens` draws them.

pub mod check;
pub mod component;
pub mod contest;
pub mod context;
pub mod ending;
pub mod entry;
pub mod form;
pub mod help;
pub mod menu;
pub mod pig;
pub mod preview;
pub mod puzzles;
pub mod question;
pub mod request;
pub mod routing;
pub mod setup;
pub mod simulation;
pub mod strategies;
pub mod takeaway;
pub mod too_small;
pub mod words;

use std::ops::{Deref, DerefMut};

use self::component::Component;
use self::context::Context;
use self::entry::Entry;
use self::request::Request;
use self::setup::{PigSetup, Setup, SimulationSetup};
use super::keys::binding::Binding;

/// Makes an enum of the screens and one of their messages, and hands each call to the right screen.
macro_rules! screens {
    ($($module:ident::$name:ident),*) => {
        #[derive(Debug, Clone)]
        pub enum Screen { $($name(Box<$module::$name>)),* }

        #[derive(Debug, Clone, derive_more::From)]
        pub enum ScreenMsg { $($name($module::Msg)),* }

        impl Screen {
            pub(super) fn bindings<M: From<Request> + Clone $(+ From<$module::Msg>)*>(&self) -> Vec<Binding<M>> {
                match self { $(Self::$name(screen) => screen.bindings()),* }
            }

            /// A message for another screen was sent before that one was left, and is dropped.
            pub(super) fn update(&mut self, msg: ScreenMsg, context: &mut Context) {
                match (self, msg) {
                    $((Self::$name(screen), ScreenMsg::$name(msg)) => screen.update(msg, context),)*
                    _ => {}
                }
            }
        }

        impl Deref for Screen {
            type Target = dyn Component;

            fn deref(&self) -> &Self::Target {
                match self { $(Self::$name(screen) => &**screen),* }
            }
        }

        impl DerefMut for Screen {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self { $(Self::$name(screen) => &mut **screen),* }
            }
        }
    };
}

screens!(
    menu::Menu,
    takeaway::Takeaway,
    simulation::Simulation,
    pig::Pig,
    strategies::Strategies,
    puzzles::Puzzles,
    check::Checking
);

impl Screen {
    /// What an entry shows when it is opened for the first time.
    pub fn new(entry: Entry, context: &mut Context) -> Self {
        match entry {
            Entry::Takeaway(preset) => Self::start(
                Setup::Takeaway(preset.in_the_menu().redrawn(&mut context.seeds)),
                None,
                context,
            ),
            Entry::Simulation => {
                Self::start(Setup::Simulation(SimulationSetup::USUAL), None, context)
            }
            Entry::Pig => Self::start(Setup::Pig(PigSetup::USUAL), None, context),
            Entry::Strategies => Self::Strategies(strategies::Strategies::new().into()),
            Entry::Check => Self::Checking(check::Checking::new().into()),
            Entry::Puzzles => Self::Puzzles(puzzles::Puzzles::new(&context.record).into()),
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
            Setup::Takeaway(setup) => {
                Self::Takeaway(takeaway::Takeaway::new(setup, contest, context).into())
            }
            Setup::Simulation(setup) => {
                Self::Simulation(simulation::Simulation::new(setup, context).into())
            }
            Setup::Pig(setup) => Self::Pig(pig::Pig::new(setup, contest, context).into()),
        }
    }
}
