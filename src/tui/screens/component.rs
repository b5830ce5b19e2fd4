//! What a screen can do. It must have keys and an update, and the rest is optional.

use super::context::Context;
use super::request::Carries;
use super::setup::Setup;
use crate::tui::effect::Answer;
use crate::tui::keys::binding::Binding;
use crate::tui::store::saved::Unfinished;

pub trait Component {
    type Msg
    where
        Self: Sized;

    fn bindings<M: Carries<Self::Msg>>(&self) -> Vec<Binding<M>>
    where
        Self: Sized;

    fn update(&mut self, msg: Self::Msg, context: &mut Context)
    where
        Self: Sized;

    fn on_unbound_key(&mut self, _: &mut Context) {}

    fn on_timer(&mut self, _: &mut Context) {}

    /// An answer from one of its jobs, which may come after it has been left, unless it cancels them.
    fn on_answer(&mut self, _: Answer, _: &mut Context) {}

    fn on_show(&mut self, _: &mut Context) {}

    /// It is left, and its timer is stopped for it; or its settings open over it.
    fn on_hide(&mut self, _: &mut Context) {}

    fn restart(&mut self, _: &mut Context) {}

    /// What it was started with, if it has settings.
    fn setup(&self) -> Option<Setup> {
        None
    }

    /// The game to store, and its way back.
    fn unfinished(&self) -> Option<Unfinished> {
        None
    }

    fn resume(&mut self, _: Unfinished) {}

    /// Whether starting afresh would lose something.
    fn is_under_way(&self) -> bool {
        false
    }
}
