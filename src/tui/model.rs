//! The whole state of the app, and how each message changes it.

use std::collections::BTreeMap;
use std::mem;

use ratatui::layout::Size;

use super::effect::{Answer, Effect};
use super::message::{Drawn, Msg};
use super::screens::context::Context;
use super::screens::entry::Entry;
use super::screens::form::{self, Form, Settings};
use super::screens::menu::Menu;
use super::screens::question::{self, Choice, Question};
use super::screens::request::Request;
use super::screens::setup::Setup;
use super::screens::{Screen, check};
use super::store::record::Record;
use super::store::saved::Saved;
use crate::check::{Confinement, Job};
use crate::games::dice::FairRng;

pub const SMALLEST: Size = Size::new(40, 12);

pub fn is_too_small(size: Size) -> bool {
    size.width < SMALLEST.width || size.height < SMALLEST.height
}

/// Where the app opens.
#[derive(Debug, Clone)]
pub enum Start {
    Menu,
    Settings(Setup),
    Play(Setup),
    /// On the chooser, or with this check running.
    Chooser(Confinement),
    Check(Box<Job>),
}

/// The screen and, if they are open over it, the settings form and the help or a question.
#[derive(Debug, Clone)]
pub struct Model {
    pub screen: Screen,
    pub form: Option<Form>,
    /// How far the help is scrolled down, while it is open.
    pub help: Option<usize>,
    pub question: Option<Question>,
    /// What went wrong with a file, until the next request.
    pub notice: Option<String>,
    /// How far the move log is scrolled back from its latest move.
    pub log_scroll: usize,
    /// The screens that have been left, each as it was.
    pub kept: BTreeMap<Entry, Screen>,
    /// What this copy of the app last read or wrote for each entry.
    pub stored: BTreeMap<Entry, Saved>,
    /// What to do once the marks have been saved.
    after_saving: Option<Request>,
    pub from_flags: Option<Setup>,
    pub size: Size,
    pub drawn: Drawn,
    pub context: Context,
}

/// Applies one message to the model, and returns what the runtime must do about it.
pub fn update(model: &mut Model, msg: Msg) -> Vec<Effect> {
    model.handle(msg);
    model.store();
    mem::take(&mut model.context.effects)
}

impl Model {
    /// `seeds` supplies a seed whenever the user gives none.
    pub fn new(
        start: Start,
        stored: Vec<Saved>,
        size: Size,
        seeds: FairRng,
    ) -> (Self, Vec<Effect>) {
        let (chosen, form) = match start {
            Start::Settings(setup) => (Entry::of(setup), Some(Form::new(Settings::Game(setup)))),
            Start::Menu | Start::Play(_) | Start::Chooser(_) | Start::Check(_) => {
                (Entry::MENU[0], None)
            }
        };
        let mut model = Self {
            screen: Screen::Menu(Menu { chosen }.into()),
            form,
            help: None,
            question: None,
            notice: None,
            log_scroll: 0,
            kept: BTreeMap::new(),
            stored: BTreeMap::new(),
            after_saving: None,
            from_flags: None,
            size,
            drawn: Drawn::default(),
            context: Context::new(seeds, chosen),
        };
        model.take_up(stored);
        let effects = match start {
            Start::Play(setup) => {
                // A stored game stays in its file, for the next start.
                model.stored.remove(&Entry::of(setup));
                model.from_flags = Some(setup);
                update(&mut model, Request::Start(setup).into())
            }
            Start::Chooser(confinement) => model.check(check::Msg::Confine(confinement)),
            Start::Check(job) => model.check(check::Msg::Run(job)),
            Start::Menu | Start::Settings(_) => Vec::new(),
        };
        (model, effects)
    }

    fn check(&mut self, first: check::Msg) -> Vec<Effect> {
        self.open(Entry::Check, None);
        self.obey(Some(first.into()));
        mem::take(&mut self.context.effects)
    }

    pub fn record(&self) -> &Record {
        &self.context.record
    }

    pub fn handle(&mut self, msg: Msg) {
        match msg {
            Msg::Key(key) => self.press(key),
            Msg::Click(position) => self.obey(self.drawn.clicked(position)),
            Msg::Paste(_) if self.is_covered() => {}
            Msg::Paste(text) => self.handle(form::Msg::Paste(text).into()),
            Msg::Resize(size) => self.size = size,
            Msg::Drawn(drawn) => self.drawn = drawn,
            Msg::Timer(id) if self.context.timer == Some(id) => {
                self.screen.on_timer(&mut self.context)
            }
            Msg::Timer(_replaced_or_stopped) => {}
            Msg::Job(id, answer) => {
                let saved =
                    if let Answer::Saved(saved) = &answer { Some(saved.clone()) } else { None };
                if let Some(entry) = self.context.jobs.get(&id) {
                    self.kept
                        .get_mut(entry)
                        .unwrap_or(&mut self.screen)
                        .on_answer(answer, &mut self.context);
                }
                match saved.and_then(|saved| Some((saved, self.after_saving.take()?))) {
                    Some((Ok(_), request)) => self.grant(request),
                    Some((Err(reason), _)) => {
                        self.notice = Some(format!("The marks were not saved: {reason}."))
                    }
                    None => {}
                }
            }
            Msg::Ending => self.with_checking(check::Checking::save_if_unsaved),
            Msg::RecordRead(earlier) => self.context.record.merge(earlier),
            Msg::Notice(notice) => self.notice = Some(notice),
            // Every request passes here, so nothing can give up a game without being asked about.
            Msg::Request(request) => match self.endangered_by(request) {
                Some(about) => {
                    self.question =
                        Some(Question { about, held_back: request, chosen: about.choices()[0].0 });
                    self.drawn = Drawn::default();
                }
                None => self.grant(request),
            },
            Msg::Question(msg) => match (self.question.take(), msg) {
                (Some(asked), question::Msg::Choose(chosen)) => {
                    self.question = Some(Question { chosen, ..asked })
                }
                (Some(asked), question::Msg::Answer(Choice::GiveUp)) => self.grant(asked.held_back),
                (Some(asked), question::Msg::Answer(Choice::Save)) => {
                    self.after_saving = Some(asked.held_back);
                    self.with_checking(check::Checking::save_if_unsaved);
                }
                _ => {}
            },
            Msg::Form(msg) => match self.form.as_mut().and_then(|form| form.update(msg)) {
                Some(Settings::Game(setup)) => self.handle(Request::Start(setup).into()),
                Some(Settings::Nim(rules)) => {
                    self.form = None;
                    self.handle(check::Msg::Rules(rules).into());
                }
                None => {}
            },
            Msg::Screen(msg) => self.screen.update(msg, &mut self.context),
        }
    }

    fn grant(&mut self, request: Request) {
        self.notice = None;
        match request {
            Request::Quit => {
                self.with_checking(|checking, _| checking.let_the_marks_go());
                self.context.effects.push(Effect::Quit);
            }
            Request::RunCheck => self.with_checking(check::Checking::run_chosen),
            Request::Suspend => self.context.effects.push(Effect::Suspend),
            Request::Repaint => self.context.effects.push(Effect::Repaint),
            Request::OpenHelp => self.help = Some(0),
            Request::CloseHelp => self.help = None,
            Request::Scroll(lines) => match self.help {
                Some(from) => self.help = Some(self.drawn.scrolled(from, lines)),
                None => self.log_scroll = self.drawn.scrolled(self.log_scroll, -lines),
            },
            Request::Open(entry) => self.open(entry, None),
            Request::OpenAnew(entry) => {
                self.open(entry, None);
                if self.screen.is_under_way() {
                    self.handle(Request::Restart.into());
                }
            }
            Request::Start(setup) => self.open(Entry::of(setup), Some(setup)),
            Request::Restart => self.screen.restart(&mut self.context),
            Request::Leave => self.leave(),
            Request::OpenSettings => {
                let settings = match &self.screen {
                    Screen::Checking(checking) => checking.chooser.settings(),
                    _ => {
                        self.screen.on_hide(&mut self.context);
                        self.setup_at(self.subject()).map(Settings::Game)
                    }
                };
                self.form = settings.map(Form::new);
            }
            Request::CloseSettings => self.form = None,
        }
    }

    pub fn checking(&self) -> Option<&check::Checking> {
        if let Screen::Checking(checking) = self.screen_at(Entry::Check)? {
            Some(checking)
        } else {
            None
        }
    }

    /// Whether it is on show or not.
    fn with_checking(&mut self, act: impl FnOnce(&mut check::Checking, &mut Context)) {
        let on_show = mem::replace(&mut self.context.entry, Entry::Check);
        if let Screen::Checking(checking) =
            self.kept.get_mut(&Entry::Check).unwrap_or(&mut self.screen)
        {
            act(checking, &mut self.context);
        }
        self.context.entry = on_show;
    }

    /// What to print once the terminal is back.
    pub fn farewell(&self) -> String {
        self.checking().map(check::Checking::summary).unwrap_or_default()
    }

    /// Whether the screen, and any form on it, is out of reach.
    pub fn is_covered(&self) -> bool {
        self.help.is_some() || self.question.is_some() || is_too_small(self.size)
    }
}
