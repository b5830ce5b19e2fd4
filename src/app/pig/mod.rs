//! The screen for the game of Pig.

mod keys;

use std::sync::Arc;
use std::time::Duration;

use super::Effect;
use super::contest::Contest;
use super::context::Context;
use super::setup::PigSetup;
use crate::app;
use crate::game::Player;
use crate::game::pig::{Choice, Event, Game, Illegal, Position};
use crate::opponent::Opponent;
use crate::rng::FairRng;
use crate::solve::pig::Solution;

const BETWEEN_ROLLS: Duration = Duration::from_millis(650);
const BEFORE_A_TURN: Duration = Duration::from_millis(1000);

#[derive(Debug, Clone)]
pub enum Msg {
    Choose(Choice),
    /// A pause has run out.
    Proceed,
    Hurry,
    Coach,
    Map,
    ShiftMap(isize),
    NewGame,
    Solved(Arc<Solution>),
}

impl From<Msg> for app::Msg {
    fn from(msg: Msg) -> Self {
        Self::Pig(msg)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Choosing,
    Computer,
    Over(Player),
}

impl Phase {
    fn of(game: &Game, setup: PigSetup) -> Self {
        match game.winner() {
            Some(winner) => Self::Over(winner),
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
    /// Arrives from a worker a moment after the screen opens.
    pub solution: Option<Arc<Solution>>,
    /// The opponent's score that the strategy map shows, while it is open.
    pub map: Option<usize>,
    /// Why the last choice was not made.
    pub refused: Option<Illegal>,
    pub contest: Contest,
    dice: FairRng,
}

impl Pig {
    pub(super) fn new(setup: PigSetup, context: &mut Context) -> Self {
        context.emit(Effect::SolvePig(setup.goal));
        let seed = context.seed_or_drawn(setup.seed);
        let game = Game::new(setup.goal, setup.first);
        let screen = Self {
            setup,
            phase: Phase::of(&game, setup),
            game,
            solution: None,
            map: None,
            refused: None,
            contest: Contest::new(seed),
            dice: FairRng::new(seed, 0),
        };
        screen.set_timer(context);
        screen
    }

    pub(super) fn update(&mut self, msg: Msg, context: &mut Context) {
        self.refused = None;
        match msg {
            Msg::Choose(choice) if self.phase == Phase::Choosing => self.play(choice),
            Msg::Choose(_) | Msg::Hurry => self.hurry(),
            Msg::Proceed => {
                if let Some(choice) = self.computers_choice() {
                    self.play(choice);
                }
            }
            Msg::Coach => self.contest.toggle_coach(),
            Msg::Map if self.map.is_some() => self.map = None,
            Msg::Map => {
                self.hurry();
                self.contest.note_help();
                self.show_map(self.game.state().position.theirs);
            }
            Msg::ShiftMap(by) => self.show_map(self.map.unwrap_or(0).saturating_add_signed(by)),
            Msg::NewGame => self.new_game(),
            Msg::Solved(solution) if solution.goal() == self.setup.goal => {
                self.solution = Some(solution);
            }
            Msg::Solved(_for_an_earlier_goal) => {}
        }
        self.set_timer(context);
    }

    fn set_timer(&self, context: &mut Context) {
        match (self.phase, self.game.state().position.turn_total) {
            (Phase::Computer, 0) => context.after(BEFORE_A_TURN, Msg::Proceed),
            (Phase::Computer, _) => context.after(BETWEEN_ROLLS, Msg::Proceed),
            (Phase::Choosing | Phase::Over(_), _) => context.cancel_timer(),
        }
    }

    fn show_map(&mut self, against: usize) {
        self.map = Some(against.min(self.setup.goal.size() - 1));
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

    fn hurry(&mut self) {
        while let Some(choice) = self.computers_choice() {
            self.play(choice);
        }
    }

    fn play(&mut self, choice: Choice) {
        let event = match choice {
            Choice::Roll => Event::Rolled(self.dice.die()),
            Choice::Hold => Event::Held,
        };
        self.refused = self.game.play(event).err();
        self.phase = Phase::of(&self.game, self.setup);
        if let Phase::Over(winner) = self.phase {
            self.contest.record(winner, self.setup.opponent.is_person(winner));
        }
    }

    fn new_game(&mut self) {
        self.contest.next_game();
        self.game = Game::new(self.setup.goal, self.setup.first);
        self.dice = FairRng::new(self.contest.seed, 0);
        self.phase = Phase::of(&self.game, self.setup);
    }
}
