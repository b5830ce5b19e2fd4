//! The whole state of the app.

use std::collections::BTreeMap;

use ratatui::layout::Size;

use super::message::Drawn;
use super::screens::check::Checking;
use super::screens::form::Form;
use super::screens::menu::Menu;
use super::screens::pig::Pig;
use super::screens::puzzles::Puzzles;
use super::screens::question::Question;
use super::screens::simulation::Simulation;
use super::screens::strategies::Strategies;
use super::screens::takeaway::Takeaway;
use super::screens::{Context, Entry, Loss, Preset, Request, Setup};
use super::store::{Record, Saved, Unfinished};
use crate::check::{Confinement, Job};
use crate::games::dice::FairRng;

pub const SMALLEST: Size = Size::new(40, 12);

pub fn is_too_small(size: Size) -> bool {
    size.width < SMALLEST.width || size.height < SMALLEST.height
}

#[derive(Debug, Clone)]
pub struct Model {
    pub menu: Menu,
    /// The one home of each entry's state. A screen that is left stays as it was.
    pub entries: BTreeMap<Entry, Slot>,
    /// What was chosen in the form. No flag, and no action in a game, changes it.
    pub settings: BTreeMap<Entry, Setup>,
    /// Without one, the menu shows.
    pub on_show: Option<Entry>,
    /// The form, the help and the question open over the screen.
    pub form: Option<Form>,
    /// How far the help is scrolled down, while it is open.
    pub help: Option<usize>,
    pub question: Option<Question>,
    /// What went wrong with a file, until the next request.
    pub notice: Option<String>,
    /// How far the move log is scrolled back from its latest move.
    pub log_scroll: usize,
    /// What to do once the marks have been saved.
    pub after_saving: Option<Request>,
    pub size: Size,
    pub drawn: Drawn,
    pub context: Context,
}

#[derive(Debug, Clone)]
pub enum Slot {
    /// An unfinished game as it was read from the disk, until it is opened.
    Stored(Box<Saved>),
    Open(Screen),
}

#[derive(Debug, Clone)]
pub enum Screen {
    Takeaway(Box<Takeaway>),
    Simulation(Box<Simulation>),
    Pig(Box<Pig>),
    Strategies(Box<Strategies>),
    Puzzles(Puzzles),
    Checking(Box<Checking>),
}

/// Where the app opens.
#[derive(Debug, Clone)]
pub enum Start {
    Menu,
    Settings(Setup),
    Play(Setup),
    Chooser(Confinement),
    Check(Box<Job>),
}

impl Screen {
    /// Its settings and its unfinished game, if it has settings.
    pub fn saved(&self) -> Option<Saved> {
        let (setup, unfinished) = match self {
            Self::Takeaway(game) => (Setup::Takeaway(game.setup), game.unfinished()),
            Self::Simulation(run) => (Setup::Simulation(run.setup), None),
            Self::Pig(game) => (Setup::Pig(game.setup), game.unfinished()),
            Self::Strategies(_) | Self::Puzzles(_) | Self::Checking(_) => return None,
        };
        Some(Saved { setup, unfinished })
    }
}

impl Slot {
    fn saved(&self) -> Option<Saved> {
        match self {
            Self::Stored(saved) => Some(Saved::clone(saved)),
            Self::Open(screen) => screen.saved(),
        }
    }

    fn has_more_to_come(&self) -> bool {
        self.loss().is_some()
            || matches!(self, Self::Open(Screen::Simulation(run)) if !run.is_finished())
    }

    pub fn loss(&self) -> Option<Loss> {
        let is_under_way = match self {
            Self::Stored(saved) => saved.unfinished.is_some(),
            Self::Open(Screen::Takeaway(game)) => game.is_under_way(),
            Self::Open(Screen::Simulation(run)) => run.is_costly_to_repeat(),
            Self::Open(Screen::Pig(game)) => game.is_under_way(),
            Self::Open(Screen::Checking(checking)) => {
                return checking.has_unsaved_marks().then_some(Loss::Marks);
            }
            Self::Open(Screen::Strategies(_) | Screen::Puzzles(_)) => false,
        };
        self.saved().filter(|_| is_under_way).map(|saved| Loss::Game(saved.setup))
    }
}

impl Model {
    /// `seeds` supplies a seed whenever the user gives none.
    pub fn new(stored: Vec<Saved>, size: Size, seeds: FairRng) -> Self {
        // Of several games for one entry, the last is the latest.
        let (games, settings): (Vec<_>, Vec<_>) = stored.into_iter().partition(Saved::is_a_game);
        Self {
            menu: Menu { chosen: Entry::MENU[0] },
            entries: games.into_iter().map(|it| (it.entry(), Slot::Stored(it.into()))).collect(),
            settings: settings.into_iter().map(|it| (it.entry(), it.setup)).collect(),
            on_show: None,
            form: None,
            help: None,
            question: None,
            notice: None,
            log_scroll: 0,
            after_saving: None,
            size,
            drawn: Drawn::default(),
            context: Context::new(seeds, Entry::MENU[0]),
        }
    }

    /// The screen on show, unless that is the menu.
    pub fn screen(&self) -> Option<&Screen> {
        self.screen_at(self.on_show?)
    }

    pub fn screen_at(&self, entry: Entry) -> Option<&Screen> {
        if let Slot::Open(screen) = self.entries.get(&entry)? { Some(screen) } else { None }
    }

    /// The entry that is on show or, on the menu, chosen.
    pub fn subject(&self) -> Entry {
        self.on_show.unwrap_or(self.menu.chosen)
    }

    /// What was chosen for an entry in the form, or else its usual settings.
    pub fn settings_at(&self, entry: Entry) -> Option<Setup> {
        self.settings.get(&entry).copied().or_else(|| entry.setup())
    }

    /// How an entry would open. Whatever it was last started with lasts only while that goes on.
    pub fn setup_at(&self, entry: Entry) -> Option<Setup> {
        let lasts = |slot: &&Slot| {
            self.on_show == Some(entry) || entry.in_the_menu() != entry || slot.has_more_to_come()
        };
        let own = self.entries.get(&entry).filter(lasts).and_then(Slot::saved);
        own.map(|it| it.setup).or_else(|| self.settings_at(entry))
    }

    /// The game that an entry would continue, whether or not it has been opened yet.
    pub fn unfinished_at(&self, entry: Entry) -> Option<Unfinished> {
        self.entries.get(&entry)?.saved()?.unfinished
    }

    pub fn unfinished_puzzle(&self) -> Option<Preset> {
        self.entries.keys().find_map(|&entry| match entry {
            Entry::Takeaway(preset) if preset.is_a_puzzle() => {
                self.unfinished_at(entry).map(|_| preset)
            }
            _ => None,
        })
    }

    /// What belongs on the disk: each entry's settings, and apart from them its unfinished game.
    pub fn to_store(&self) -> BTreeMap<(Entry, bool), Saved> {
        let settings = self.settings.values().map(|&setup| Saved { setup, unfinished: None });
        let games = self.entries.values().filter_map(Slot::saved).filter(Saved::is_a_game);
        settings.chain(games).map(|it| ((it.entry(), it.is_a_game()), it)).collect()
    }

    pub fn record(&self) -> &Record {
        &self.context.record
    }

    /// Whether the screen, and any form on it, is out of reach.
    pub fn is_covered(&self) -> bool {
        self.help.is_some() || self.question.is_some() || is_too_small(self.size)
    }

    /// What to print once the terminal is back.
    pub fn farewell(&self) -> String {
        match self.screen_at(Entry::Check) {
            Some(Screen::Checking(checking)) => checking.summary(),
            _ => String::new(),
        }
    }
}
