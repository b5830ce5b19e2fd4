//! The model and its update. Nothing here reads a clock, starts a thread or does I/O:
//! [`update`] returns [`Effect`]s as plain data, and their results come back as [`Msg`]s.

pub mod binding;
pub mod contest;
mod context;
pub mod form;
pub mod keys;
pub mod menu;
mod message;
pub mod offer;
pub mod pig;
mod screen;
pub mod setup;
pub mod simulation;
mod step;
pub mod takeaway;

pub use binding::Key;
use context::Context;
pub use context::Id;
use form::Form;
use menu::{Entry, Menu};
pub use message::{Drawn, Effect, Msg};
use ratatui::layout::Size;
pub use screen::Screen;
use setup::Setup;
pub use step::Step;

use crate::rng::FairRng;

pub const SMALLEST: Size = Size::new(40, 12);

pub fn is_too_small(size: Size) -> bool {
    size.width < SMALLEST.width || size.height < SMALLEST.height
}

/// Where the app opens.
#[derive(Debug, Clone, Copy)]
pub enum Start {
    Menu,
    Settings(Setup),
    Play(Setup),
}

/// The screen, with the settings form over it and the help over that, if they are open.
#[derive(Debug, Clone)]
pub struct Model {
    pub screen: Screen,
    pub form: Option<Form>,
    /// How far the help is scrolled down, while it is open.
    pub help: Option<usize>,
    /// How far the move log is scrolled back from its latest move.
    pub log_scroll: usize,
    size: Size,
    drawn: Drawn,
    context: Context,
}

/// Applies one message to the model, and returns what the runtime must do about it.
pub fn update(model: &mut Model, msg: Msg) -> Vec<Effect> {
    model.handle(msg);
    model.context.take_effects()
}

impl Model {
    /// `seeds` supplies a seed whenever the user gives none.
    pub fn new(start: Start, size: Size, seeds: FairRng) -> (Self, Vec<Effect>) {
        let mut model = Self {
            screen: Screen::Menu(Menu { chosen: Entry::TwentyThree }),
            form: None,
            help: None,
            log_scroll: 0,
            size,
            drawn: Drawn::default(),
            context: Context::new(seeds),
        };
        match start {
            Start::Menu => {}
            Start::Settings(setup) => {
                model.screen = Screen::Menu(Menu { chosen: Entry::of(setup) });
                model.open_settings(setup);
            }
            Start::Play(setup) => model.start(setup),
        }
        let effects = model.context.take_effects();
        (model, effects)
    }

    fn handle(&mut self, msg: Msg) {
        match msg {
            Msg::Key(key) => self.obey(keys::meaning(self, key)),
            Msg::Click(position) => self.obey(self.drawn.clicked(position)),
            Msg::Paste(_) if self.help.is_some() || self.is_too_small() => {}
            Msg::Paste(text) => self.handle(form::Msg::Paste(text).into()),
            Msg::Resize(size) => self.size = size,
            Msg::Drawn(drawn) => self.drawn = drawn,
            Msg::Timer(id) => {
                if let Some(msg) = self.context.ring(id) {
                    self.handle(msg);
                }
            }

            Msg::Quit => self.context.emit(Effect::Quit),
            Msg::Suspend => self.context.emit(Effect::Suspend),
            Msg::OpenHelp => self.help = Some(0),
            Msg::CloseHelp => self.help = None,
            Msg::Scroll(lines) => self.scroll(lines),
            Msg::Open(entry) => self.start(entry.setup()),
            Msg::Leave => self.leave(),
            Msg::OpenSettings(setup) => self.open_settings(setup),
            Msg::CloseSettings => self.form = None,
            Msg::Start(setup) => self.start(setup),

            Msg::Form(msg) => {
                if let Some(setup) = self.form.as_mut().and_then(|form| form.update(msg)) {
                    self.handle(Msg::Start(setup));
                }
            }
            Msg::Menu(msg) => {
                if let Screen::Menu(menu) = &mut self.screen {
                    menu.update(msg);
                }
            }
            Msg::Takeaway(msg) => {
                if let Screen::Takeaway(game) = &mut self.screen {
                    game.update(msg, &mut self.context);
                }
            }
            Msg::Simulation(msg) => {
                if let Screen::Simulation(run) = &mut self.screen {
                    run.update(msg, &mut self.context);
                }
            }
            Msg::Pig(msg) => {
                if let Screen::Pig(game) = &mut self.screen {
                    game.update(msg, &mut self.context);
                }
            }
        }
    }

    /// Does what a key or a click meant, which brings the log back to its latest move.
    fn obey(&mut self, meaning: Option<Msg>) {
        let Some(msg) = meaning else { return };
        if !matches!(msg, Msg::Scroll(_)) {
            self.log_scroll = 0;
        }
        self.handle(msg);
    }

    fn scroll(&mut self, lines: isize) {
        match self.help {
            Some(from) => self.help = Some(self.drawn.scrolled(from, lines)),
            None => self.log_scroll = self.drawn.scrolled(self.log_scroll, -lines),
        }
    }

    fn leave(&mut self) {
        self.screen.close(&mut self.context);
        self.screen = Screen::Menu(Menu { chosen: self.screen.entry() });
    }

    fn open_settings(&mut self, setup: Setup) {
        if let Screen::Simulation(run) = &mut self.screen {
            run.pause(&mut self.context);
        }
        self.form = Some(Form::new(setup));
    }

    fn start(&mut self, setup: Setup) {
        self.screen.close(&mut self.context);
        self.form = None;
        self.screen = Screen::start(setup, &mut self.context);
    }

    fn is_too_small(&self) -> bool {
        is_too_small(self.size)
    }
}
