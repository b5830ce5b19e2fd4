//! The model and its update. Nothing here reads a clock, starts a thread or does I/O:
//! [`update`] returns [`Effect`]s as plain data, and their results come back as [`Msg`]s.

pub mod contest;
mod context;
pub mod form;
pub mod keys;
pub mod menu;
mod message;
pub mod pig;
pub mod setup;
pub mod simulation;
pub mod takeaway;

use ratatui::layout::Size;

use context::Context;
pub use context::Id;
use form::Form;
use menu::Entry;
pub use message::{Action, Drawn, Effect, Key, Msg};
use pig::Pig;
use setup::Setup;
use simulation::Simulation;
use takeaway::Takeaway;

use crate::rng::FairRng;

pub const SMALLEST: Size = Size::new(40, 12);

pub fn is_too_small(size: Size) -> bool {
    size.width < SMALLEST.width || size.height < SMALLEST.height
}

#[derive(Debug, Clone)]
pub enum Screen {
    Menu,
    Takeaway(Box<Takeaway>),
    Simulation(Box<Simulation>),
    Pig(Box<Pig>),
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
    /// The menu's cursor, which is also the entry that the screen belongs to.
    pub entry: Entry,
    /// How far the move log is scrolled back from its latest move.
    pub log_scroll: usize,
    size: Size,
    drawn: Drawn,
    context: Context,
}

impl Model {
    /// `seeds` supplies a seed whenever the user gives none.
    pub fn new(start: Start, size: Size, seeds: FairRng) -> (Self, Vec<Effect>) {
        let mut model = Self {
            screen: Screen::Menu,
            form: None,
            help: None,
            entry: Entry::TwentyThree,
            log_scroll: 0,
            size,
            drawn: Drawn::default(),
            context: Context::new(seeds),
        };
        match start {
            Start::Menu => {}
            Start::Settings(setup) => {
                (model.entry, model.form) = (Entry::of(setup), Some(Form::new(setup)))
            }
            Start::Play(setup) => model.launch(setup),
        }
        let effects = model.context.take_effects();
        (model, effects)
    }

    /// What the screen was started with or, on the menu, what the chosen entry would start.
    pub fn setup(&self) -> Setup {
        match &self.screen {
            Screen::Menu => self.entry.setup(),
            Screen::Takeaway(takeaway) => Setup::Takeaway(takeaway.setup),
            Screen::Simulation(simulation) => Setup::Simulation(simulation.setup),
            Screen::Pig(pig) => Setup::Pig(pig.setup),
        }
    }

    fn is_too_small(&self) -> bool {
        is_too_small(self.size)
    }
}

pub fn update(model: &mut Model, msg: Msg) -> Vec<Effect> {
    match (msg, &mut model.screen) {
        (Msg::Key(key), _) => model.act(keys::action(model, key)),
        (Msg::Click(position), _) => model.act(model.drawn.action_at(position)),
        (Msg::Wheel(lines), _) => model.act(Some(Action::Scroll(lines))),
        (Msg::Paste(text), _) => model.paste(&text),
        (Msg::Resize(size), _) => model.size = size,
        (Msg::Drawn(drawn), _) => model.drawn = drawn,
        (Msg::Timer(id), Screen::Takeaway(takeaway)) => takeaway.tick(id, &mut model.context),
        (Msg::Timer(id), Screen::Pig(pig)) => pig.tick(id, &mut model.context),
        (Msg::Solved(solution), Screen::Pig(pig)) => pig.solved(solution),
        (Msg::Progress(id, progress), Screen::Simulation(run)) => run.progressed(id, *progress),
        (Msg::Saved(id, outcome), Screen::Simulation(run)) => run.saved(id, outcome),
        // The screen that asked for these has closed.
        (Msg::Timer(_) | Msg::Solved(_) | Msg::Progress(..) | Msg::Saved(..), _) => {}
    }
    model.context.take_effects()
}

impl Model {
    /// Hands an action to the topmost layer.
    fn act(&mut self, action: Option<Action>) {
        match action {
            None => {}
            Some(Action::Quit) => self.context.emit(Effect::Quit),
            Some(Action::Suspend) => self.context.emit(Effect::Suspend),
            Some(_) if self.is_too_small() => {}
            Some(action) if self.help.is_some() => self.act_on_help(action),
            Some(Action::Help) => self.help = Some(0),
            Some(action) if self.form.is_some() => self.act_on_form(action),
            Some(action) => self.act_on_screen(action),
        }
    }

    fn act_on_help(&mut self, action: Action) {
        self.help = match action {
            Action::Scroll(lines) => self.help.map(|from| self.drawn.scrolled(from, lines)),
            Action::Back => None,
            _ => self.help,
        };
    }

    fn act_on_form(&mut self, action: Action) {
        if action == Action::Back {
            self.form = None;
        } else if let Some(setup) = self.form.as_mut().and_then(|form| form.act(action)) {
            self.launch(setup);
        }
    }

    fn act_on_screen(&mut self, action: Action) {
        self.log_scroll = match action {
            Action::Scroll(lines) => self.drawn.scrolled(self.log_scroll, -lines),
            _ => 0,
        };
        match (action, &mut self.screen) {
            (Action::Scroll(_), _) => {}
            (Action::Menu, _) => self.close_screen(),
            (Action::Settings, _) => self.open_settings(),
            (_, Screen::Menu) => self.act_on_menu(action),
            (_, Screen::Takeaway(takeaway)) => takeaway.act(action, &mut self.context),
            (_, Screen::Simulation(simulation)) => simulation.act(action, &mut self.context),
            (_, Screen::Pig(pig)) => pig.act(action, &mut self.context),
        }
    }

    fn act_on_menu(&mut self, action: Action) {
        match action {
            Action::Up => self.entry = self.entry.moved(-1),
            Action::Down => self.entry = self.entry.moved(1),
            Action::Open(entry) => {
                self.entry = entry;
                match entry.setup() {
                    Setup::Simulation(_) => self.open_settings(),
                    setup => self.launch(setup),
                }
            }
            _ => {}
        }
    }

    fn paste(&mut self, text: &str) {
        if self.help.is_none()
            && !self.is_too_small()
            && let Some(form) = &mut self.form
        {
            form.paste(text);
        }
    }

    fn open_settings(&mut self) {
        if let Screen::Simulation(simulation) = &mut self.screen {
            simulation.pause(&mut self.context);
        }
        self.form = Some(Form::new(self.setup()));
    }

    fn close_screen(&mut self) {
        if let Screen::Simulation(_) = self.screen {
            self.context.emit(Effect::CancelRun);
        }
        (self.screen, self.form) = (Screen::Menu, None);
    }

    fn launch(&mut self, setup: Setup) {
        self.close_screen();
        self.entry = Entry::of(setup);
        let context = &mut self.context;
        self.screen = match setup {
            Setup::Takeaway(setup) => Screen::Takeaway(Box::new(Takeaway::new(setup, context))),
            Setup::Simulation(setup) => {
                Screen::Simulation(Box::new(Simulation::new(setup, context)))
            }
            Setup::Pig(setup) => Screen::Pig(Box::new(Pig::new(setup, context))),
        };
    }
}
