//! Choosing a file or a folder, and an exercise. Nothing runs until a button says so.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::check::files::Listing;
use crate::check::judge::takeaway;
use crate::check::{Confinement, Exercise};
use crate::tui::keys::Step;
use crate::tui::screens::{Context, Settings};
use crate::tui::{Id, Job};

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Choose(usize),
    Exercise(Step),
    /// Opens a folder, or asks whether to run a program.
    Open,
    Ask(Option<Button>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Run,
    Rules,
    Back,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Row<'a> {
    Parent,
    WholeFolder,
    Folder(&'a Path),
    File(&'a Path),
}

#[derive(Debug, Clone)]
pub struct Chooser {
    pub listing: Arc<Listing>,
    pub chosen: usize,
    pub exercise: Exercise,
    /// Its rules are kept while another exercise is chosen.
    nim: takeaway::Exercise,
    /// The button that Enter presses, while it is asking whether to run.
    pub asking: Option<Button>,
    /// It is known by the time that a folder is listed.
    pub confinement: Option<Confinement>,
    job: Option<Id>,
}

fn exercises(nim: takeaway::Exercise) -> Vec<Exercise> {
    let usual = Exercise::Takeaway(takeaway::Exercise::NIM);
    Exercise::ALL.map(|it| if it == usual { Exercise::Takeaway(nim) } else { it }).into()
}

impl Default for Chooser {
    fn default() -> Self {
        let listing = Listing { folder: ".".into(), entries: Vec::new() }.into();
        Self {
            listing,
            chosen: 0,
            exercise: Exercise::ALL[0],
            nim: takeaway::Exercise::NIM,
            asking: None,
            confinement: None,
            job: None,
        }
    }
}

impl Chooser {
    pub fn count(&self) -> usize {
        self.listing.entries.len() + 2
    }

    /// That of its exercise, from 1, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        let all = exercises(self.nim);
        (all.iter().take_while(|&&it| it != self.exercise).count() + 1, all.len())
    }

    /// Only Nim has rules to set.
    pub fn settings(&self) -> Option<Settings> {
        (self.exercise == Exercise::Takeaway(self.nim)).then_some(Settings::Nim(self.nim))
    }

    pub(super) fn choose(&mut self, exercise: Exercise) {
        self.exercise = exercise;
        if let Exercise::Takeaway(game) = exercise
            && !game.is_classic()
        {
            self.nim = game;
        }
    }

    pub fn buttons(&self) -> Vec<Button> {
        let all = [Some(Button::Run), self.settings().map(|_| Button::Rules), Some(Button::Back)];
        all.into_iter().flatten().collect()
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        match index.checked_sub(2).and_then(|index| self.listing.entries.get(index)) {
            Some((name, true)) => Row::Folder(name),
            Some((name, false)) => Row::File(name),
            None if index == 1 => Row::WholeFolder,
            None => Row::Parent,
        }
    }

    fn path(&self) -> PathBuf {
        match self.row(self.chosen) {
            Row::Parent => self.listing.folder.join(".."),
            Row::WholeFolder => self.listing.folder.clone(),
            Row::Folder(name) | Row::File(name) => self.listing.folder.join(name),
        }
    }

    pub(super) fn update(&mut self, msg: Msg, context: &mut Context) {
        let path = self.path();
        let is_a_way = matches!(self.row(self.chosen), Row::Parent | Row::Folder(_));
        match msg {
            Msg::Choose(index) => (self.chosen, self.asking) = (index.min(self.count() - 1), None),
            Msg::Exercise(step) => self.exercise = step.cycle(self.exercise, &exercises(self.nim)),
            Msg::Open if is_a_way => context.replace(&mut self.job, Some(Job::List(path))),
            Msg::Open => self.asking = Some(Button::Run),
            Msg::Ask(button) => self.asking = button,
        }
    }

    pub(super) fn run(&mut self, context: &mut Context) {
        let path = self.path();
        if self.asking.take().is_some() {
            context.replace(&mut self.job, Some(Job::Find(path)));
        }
    }

    pub(super) fn refresh(&mut self, context: &mut Context) {
        self.asking = None;
        context.replace(&mut self.job, Some(Job::List(self.listing.folder.clone())));
    }

    pub(super) fn stop(&mut self, context: &mut Context) {
        context.replace(&mut self.job, None);
    }

    /// It stays on the same file, if that is still there, and otherwise starts on the first program.
    pub(super) fn show(&mut self, listing: Listing) {
        let before = self.path();
        let same = listing.entries.iter().position(|(name, _)| listing.folder.join(name) == before);
        let first = || listing.entries.iter().position(|(_, is_a_folder)| !is_a_folder);
        if listing.folder != self.listing.folder || self.chosen > 1 {
            self.chosen = same.or_else(first).map_or(1, |index| index + 2);
        }
        self.asking = None;
        self.listing = listing.into();
    }
}
