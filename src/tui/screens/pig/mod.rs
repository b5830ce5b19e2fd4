//! The screen for the game of Pig.

mod keys;
pub mod view;

use std::sync::Arc;
use std::time::Duration;

use super::component::Component;
use super::contest::Contest;
use super::context::Context;
use super::ending::{self, Ending};
use super::request::Carries;
use super::setup::{PigSetup, Setup};
use crate::games::opponent::{Opponent, Strategy};
use crate::games::rules::Player;
use crate::games::rules::pig::{Choice, Die, Event, Game, Illegal, Position, State};
use crate::games::solve::pig::Solution;
use crate::tui::effect::{Answer, Job};
use crate::tui::keys::binding::Binding;
use crate::tui::store::record::Played;
use crate::tui::store::saved::{self, Unfinished};

const BETWEEN_ROLLS: Duration = Duration::from_millis(650);
const BEFORE_A_TURN: Duration = Duration::from_millis(1000);
/// Longer than a key is held before it starts to repeat.
const AFTER_A_PIG: Duration = Duration::from_millis(700);

#[derive(Debug, Clone)]
pub enum Msg {
    /// By its own key, or by a click.
    Choose(Choice),
    PressFocused,
    Focus(Choice),
    /// A pause has run out.
    Proceed,
    Hurry,
    Coach,
    Map,
    ShiftMap(isize),
    Ending(ending::Msg),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Choosing,
    /// Nobody can roll or hold, so that the pig is seen. It lasts until the keys stop, so a key
    /// that is held down rolls no further turn.
    AfterAPig,
    Computer,
    Ended(Ending),
}

impl Phase {
    fn of(game: &Game, setup: PigSetup) -> Self {
        match game.winner() {
            Some(winner) => Self::Ended(Ending::new(winner)),
            None if setup.opponent.is_person(game.state().mover) => Self::Choosing,
            None => Self::Computer,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Pig {
    pub setup: PigSetup,
    pub game: Game,
    pub phase: Phase,
    /// The button that Enter presses.
    pub focus: Choice,
    /// Arrives from a worker a moment after the screen opens.
    pub solution: Option<Arc<Solution>>,
    /// Why the last choice was not made.
    pub refused: Option<Illegal>,
    pub contest: Contest,
    shows_the_map: bool,
    /// The opposing score that the map is drawn for, if that is not the real one.
    mapped_against: Option<usize>,
}

impl Pig {
    pub fn new(setup: PigSetup, before: Option<Contest>, context: &mut Context) -> Self {
        context.start(Job::SolvePig(setup.goal));
        let (rules, opponent) =
            (format!("goal {}", setup.goal), setup.opponent.name(Strategy::level));
        let entry = Played::unfinished(context.entry.recorded_as(), rules, opponent);
        let game = Game::new(setup.goal, setup.first);
        Self {
            setup,
            phase: Phase::of(&game, setup),
            game,
            focus: Choice::Roll,
            solution: None,
            refused: None,
            contest: Contest::new(entry, context.seed_or_drawn(setup.seed), before),
            shows_the_map: false,
            mapped_against: None,
        }
    }

    /// The game as far as the screen shows it.
    pub fn shown(&self) -> Game {
        match self.phase {
            Phase::Ended(Ending::Review { at, .. }) => self.game.rewound(at),
            _ => self.game.clone(),
        }
    }

    /// The events at which a person had a choice.
    pub fn decisions(&self) -> Vec<usize> {
        let chose = |state: State| self.is_person(state.mover) && state.position.turn_total > 0;
        (0..)
            .zip(self.game.events())
            .filter(|(_, (state, _))| chose(*state))
            .map(|(at, _)| at)
            .collect()
    }

    /// Where the map's marker is, while the map is open: a person's position, or their last one.
    pub fn mapped_position(&self) -> Option<Position> {
        let shown = self.shows_the_map.then(|| self.shown())?;
        let mut earlier = shown.events().iter().rev().map(|&(state, _)| state);
        let state = match shown.winner() {
            Some(_) => {
                earlier.clone().find(|state| self.is_person(state.mover)).or(earlier.next())?
            }
            None => shown.state(),
        };
        let position = match self.is_person(state.mover) {
            true => state.position,
            false => {
                Position { mine: state.position.theirs, theirs: state.position.mine, turn_total: 0 }
            }
        };
        Some(Position { theirs: self.mapped_against.unwrap_or(position.theirs), ..position })
    }

    fn is_person(&self, player: Player) -> bool {
        self.setup.opponent.is_person(player)
    }

    fn computers_choice(&self) -> Option<Choice> {
        let Position { mine, theirs, turn_total } = self.game.state().position;
        match (self.phase, self.setup.opponent, &self.solution) {
            (Phase::Computer, Opponent::Computer(strategy), Some(solution)) => {
                Some(strategy.plan(solution, mine, theirs)(turn_total))
            }
            _ => None,
        }
    }

    fn proceed(&mut self) {
        match (self.computers_choice(), self.game.winner()) {
            (Some(choice), _) => self.play(choice),
            (None, Some(winner)) => self.phase = Phase::Ended(Ending::ready(winner)),
            (None, None) => self.phase = Phase::of(&self.game, self.setup),
        }
    }

    fn hurry(&mut self) {
        while let Some(choice) = self.computers_choice() {
            self.play(choice);
        }
    }

    pub fn is_reviewing(&self) -> bool {
        matches!(self.phase, Phase::Ended(Ending::Review { .. }))
    }

    fn play(&mut self, choice: Choice) {
        let event = saved::next_event(self.contest.seed, &self.game, choice);
        let mut game = self.game.clone();
        self.refused = game.play(event).err();
        self.go_to(game);
        if event == Event::Rolled(Die::PIG) {
            self.phase = Phase::AfterAPig;
        }
    }

    fn go_to(&mut self, game: Game) {
        self.phase = Phase::of(&game, self.setup);
        self.game = game;
    }

    fn toggle_map(&mut self) {
        (self.shows_the_map, self.mapped_against) = (!self.shows_the_map, None);
        self.contest.note_help();
    }

    fn shift_map(&mut self, by: isize) {
        let shifted =
            |now: Position| now.theirs.saturating_add_signed(by).min(self.setup.goal.size() - 1);
        self.mapped_against = self.mapped_position().map(shifted);
    }
}

impl Component for Pig {
    type Msg = Msg;

    fn bindings<M: Carries<Msg>>(&self) -> Vec<Binding<M>> {
        self.keys()
    }

    fn update(&mut self, msg: Msg, context: &mut Context) {
        let before = (self.phase, self.game.events().len());
        let waits_anew = match msg {
            Msg::Choose(_) | Msg::PressFocused => self.phase == Phase::AfterAPig,
            _ => matches!(msg, Msg::Proceed),
        };
        self.refused = None;
        match msg {
            Msg::PressFocused if self.phase == Phase::Choosing => self.play(self.focus),
            Msg::Choose(choice) if self.phase == Phase::Choosing => {
                self.focus = Choice::Hold;
                self.play(choice);
            }
            Msg::Choose(_) | Msg::PressFocused | Msg::Hurry => self.hurry(),
            Msg::Focus(choice) => self.focus = choice,
            Msg::Proceed => self.proceed(),
            Msg::Coach => self.contest.toggle_coach(),
            Msg::Map => self.toggle_map(),
            Msg::ShiftMap(by) => self.shift_map(by),
            Msg::Ending(ending::Msg::Show(ending)) => self.phase = Phase::Ended(ending),
            Msg::Ending(ending::Msg::PlayOn(events)) => {
                self.contest.note_help();
                self.go_to(self.game.rewound(events));
            }
        }
        // A turn starts with a roll. On the map the arrows are taken, so Enter holds when it can.
        if self.game.state().position.turn_total == 0 {
            self.focus = Choice::Roll;
        } else if self.shows_the_map {
            self.focus = Choice::Hold;
        }
        if let Some(winner) = self.game.winner() {
            self.contest.finish(winner, self.is_person(winner), context);
        }
        // Any other key that changes nothing must not put off the end of a pause.
        if waits_anew || before != (self.phase, self.game.events().len()) {
            self.on_show(context);
        }
    }

    fn on_show(&mut self, context: &mut Context) {
        context.set_timer(match self.phase {
            Phase::AfterAPig => Some(AFTER_A_PIG),
            Phase::Computer if self.game.state().position.turn_total > 0 => Some(BETWEEN_ROLLS),
            Phase::Computer => Some(BEFORE_A_TURN),
            Phase::Ended(ending) => ending.is_waiting().then_some(ending::MOMENT),
            Phase::Choosing => None,
        });
    }

    fn on_unbound_key(&mut self, context: &mut Context) {
        self.update(Msg::Hurry, context);
    }

    fn on_timer(&mut self, context: &mut Context) {
        self.update(Msg::Proceed, context);
    }

    fn on_answer(&mut self, answer: Answer, _: &mut Context) {
        if let Answer::Solved(solution) = answer {
            self.solution = Some(solution);
        }
    }

    fn restart(&mut self, context: &mut Context) {
        self.contest.next_game();
        (self.shows_the_map, self.refused, self.focus) = (false, None, Choice::Roll);
        self.go_to(Game::new(
            self.setup.goal,
            self.setup.opponent.next_to_start(self.game.first()),
        ));
        self.on_show(context);
    }

    fn setup(&self) -> Option<Setup> {
        Some(Setup::Pig(self.setup))
    }

    fn unfinished(&self) -> Option<Unfinished> {
        self.is_under_way().then(|| self.contest.unfinished(saved::Game::Pig(self.game.clone())))
    }

    fn resume(&mut self, stored: Unfinished) {
        if let saved::Game::Pig(game) = self.contest.resume(stored) {
            self.go_to(game);
        }
    }

    fn is_under_way(&self) -> bool {
        self.game.winner().is_none() && !self.game.events().is_empty()
    }
}
