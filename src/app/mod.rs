//! The model and its update. Nothing here reads a clock, starts a thread or does I/O:
//! [`update`] returns [`Effect`]s as plain data, and their results come back as [`Msg`]s.

pub mod binding;
pub mod contest;
mod context;
pub mod form;
mod key;
pub mod keys;
pub mod menu;
mod message;
mod navigation;
pub mod offer;
pub mod pig;
pub mod puzzles;
pub mod question;
mod screen;
pub mod setup;
pub mod simulation;
mod step;
pub mod strategies;
pub mod takeaway;

use std::collections::BTreeMap;

pub use binding::Key;
use context::Context;
pub use context::Id;
use form::Form;
use menu::{Entry, Menu};
pub use message::{Drawn, Effect, Msg};
use question::Question;
use ratatui::layout::Size;

pub use screen::{Msg as ScreenMsg, Place, Screen};
use setup::Setup;
pub use step::Step;

use crate::record::Record;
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

/// The screen and, if they are open over it, the settings form and the help or a question.
#[derive(Debug, Clone)]
pub struct Model {
    pub screen: Screen,
    pub form: Option<Form>,
    /// How far the help is scrolled down, while it is open.
    pub help: Option<usize>,
    pub question: Option<Question>,
    /// Why a game was not recorded, for as long as its ending is on show.
    pub notice: Option<String>,
    /// How far the move log is scrolled back from its latest move.
    pub log_scroll: usize,
    /// The screens that have been left, each as it was.
    kept: BTreeMap<Place, Screen>,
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
            question: None,
            notice: None,
            log_scroll: 0,
            kept: BTreeMap::new(),
            size,
            drawn: Drawn::default(),
            context: Context::new(seeds),
        };
        match start {
            Start::Menu => {}
            Start::Settings(setup) => {
                model.screen = Screen::Menu(Menu { chosen: Entry::of(setup) });
                model.form = Some(Form::new(setup));
            }
            Start::Play(setup) => model.start(setup),
        }
        let effects = model.context.take_effects();
        (model, effects)
    }

    pub fn record(&self) -> &Record {
        &self.context.record
    }

    /// Every message passes here, so nothing can give up a game without being asked about.
    fn handle(&mut self, msg: Msg) {
        match self.endangered_by(&msg) {
            Some(setup) => {
                self.question = Some(Question::new(setup, msg));
                self.drawn = Drawn::default();
            }
            None => self.apply(msg),
        }
    }

    fn apply(&mut self, msg: Msg) {
        match msg {
            Msg::Key(key) => self.press(key),
            Msg::Click(position) => self.obey(self.drawn.clicked(position)),
            Msg::Paste(_) if self.form_is_covered() => {}
            Msg::Paste(text) => self.handle(form::Msg::Paste(text).into()),
            Msg::Resize(size) => self.size = size,
            Msg::Drawn(drawn) => self.drawn = drawn,
            Msg::Timer(id) => {
                if let Some(msg) = self.context.ring(id) {
                    self.handle(msg);
                }
            }
            Msg::RecordRead(earlier) => self.context.record.merge(earlier),
            Msg::NotRecorded(reason) => self.notice = Some(reason),

            Msg::Quit => self.context.emit(Effect::Quit),
            Msg::Suspend => self.context.emit(Effect::Suspend),
            Msg::Repaint => self.context.emit(Effect::Repaint),
            Msg::OpenHelp => self.help = Some(0),
            Msg::CloseHelp => self.help = None,
            Msg::Scroll(lines) => self.scroll(lines),
            Msg::Open(place) => self.open(place),
            Msg::Leave => self.leave(),
            Msg::OpenSettings => self.open_settings(),
            Msg::CloseSettings => self.form = None,
            Msg::Start(setup) => self.start(setup),

            Msg::Question(msg) => {
                if let Some(agreed) = question::update(&mut self.question, msg) {
                    self.apply(agreed);
                }
            }
            Msg::Form(msg) => {
                if let Some(setup) = self.form.as_mut().and_then(|form| form.update(msg)) {
                    self.handle(Msg::Start(setup));
                }
            }
            Msg::Screen(msg) => {
                // A worker may report to a screen that has been left.
                let screen = msg.home().and_then(|place| self.kept.get_mut(&place));
                screen.unwrap_or(&mut self.screen).update(msg, &mut self.context);
            }
        }
    }

    fn press(&mut self, key: Key) {
        if let meaning @ Some(_) = keys::meaning(self, key) {
            return self.obey(meaning);
        }
        match &keys::stand_ins(self, key)[..] {
            [] => self.obey(keys::any_other(self)),
            stand_ins => stand_ins.iter().for_each(|&key| self.press(key)),
        }
    }

    /// Does what a key or a click meant, which brings the log back to its latest move.
    fn obey(&mut self, meaning: Option<Msg>) {
        let Some(msg) = meaning else { return };
        if !matches!(msg, Msg::Scroll(_)) {
            self.log_scroll = 0;
        }
        self.handle(msg);
        if !self.screen.is_over() {
            self.notice = None;
        }
    }

    fn scroll(&mut self, lines: isize) {
        match self.help {
            Some(from) => self.help = Some(self.drawn.scrolled(from, lines)),
            None => self.log_scroll = self.drawn.scrolled(self.log_scroll, -lines),
        }
    }

    fn form_is_covered(&self) -> bool {
        self.help.is_some() || self.question.is_some() || self.is_too_small()
    }

    fn is_too_small(&self) -> bool {
        is_too_small(self.size)
    }
}
