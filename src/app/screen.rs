//! The screens, and the routing to them. Each has its own messages, keys and update.

use super::binding::Binding;
use super::context::Context;
use super::menu::{Entry, Menu};
use super::pig::Pig;
use super::setup::Setup;
use super::simulation::Simulation;
use super::takeaway::Takeaway;
use super::{Effect, Msg};

#[derive(Debug, Clone)]
pub enum Screen {
    Menu(Menu),
    Takeaway(Box<Takeaway>),
    Simulation(Box<Simulation>),
    Pig(Box<Pig>),
}

impl Screen {
    pub(super) fn start(setup: Setup, context: &mut Context) -> Self {
        match setup {
            Setup::Takeaway(setup) => Self::Takeaway(Takeaway::new(setup, context).into()),
            Setup::Simulation(setup) => Self::Simulation(Simulation::new(setup, context).into()),
            Setup::Pig(setup) => Self::Pig(Pig::new(setup, context).into()),
        }
    }

    /// What the screen was started with or, on the menu, what the chosen entry would start.
    pub fn setup(&self) -> Setup {
        match self {
            Self::Menu(menu) => menu.chosen.setup(),
            Self::Takeaway(screen) => Setup::Takeaway(screen.setup),
            Self::Simulation(screen) => Setup::Simulation(screen.setup),
            Self::Pig(screen) => Setup::Pig(screen.setup),
        }
    }

    pub fn entry(&self) -> Entry {
        Entry::of(self.setup())
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        match self {
            Self::Menu(screen) => screen.bindings(),
            Self::Takeaway(screen) => screen.bindings(),
            Self::Simulation(screen) => screen.bindings(),
            Self::Pig(screen) => screen.bindings(),
        }
    }

    /// What a key that has no binding means: in a game, "get on with it".
    pub(super) fn any_other_key(&self) -> Option<Msg> {
        match self {
            Self::Takeaway(_) => Some(super::takeaway::Msg::Hurry.into()),
            Self::Pig(_) => Some(super::pig::Msg::Hurry.into()),
            Self::Menu(_) | Self::Simulation(_) => None,
        }
    }

    pub(super) fn close(&mut self, context: &mut Context) {
        context.cancel_timer();
        if let Self::Simulation(_) = self {
            context.emit(Effect::CancelRun);
        }
    }
}
