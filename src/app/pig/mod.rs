//! The screen for the game of Pig.

mod keys;

use std::sync::Arc;
use std::time::Duration;

use super::contest::Contest;
use super::context::Context;
use super::setup::PigSetup;
use super::{Effect, Step, offer};
use crate::app;
use crate::game::Player;
use crate::game::pig::{Choice, Die, Event, Game, Illegal, Position, State};
use crate::opponent::Opponent;
use crate::rng::FairRng;
use crate::solve::pig::Solution;
use crate::solve::pig_review::Review;

const BETWEEN_ROLLS: Duration = Duration::from_millis(650);
const BEFORE_A_TURN: Duration = Duration::from_millis(1000);
/// Longer than a key is held before it starts to repeat.
const AFTER_A_PIG: Duration = Duration::from_millis(700);

#[derive(Debug, Clone)]
pub enum Msg {
    Choose(Choice),
    Focus(Choice),
    /// A pause has run out.
    Proceed,
    Hurry,
    Coach,
    Map,
    ShiftMap(isize),
    NewGame,
    Button(Step),
    Review,
    StepReview(Step),
    LeaveReview,
    PlayOn,
    Solved(Arc<Solution>),
}

impl From<Msg> for app::Msg {
    fn from(msg: Msg) -> Self {
        Self::Screen(app::ScreenMsg::Pig(msg))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Choosing,
    Waiting(Pause),
    Over {
        winner: Player,
        button: Option<usize>,
    },
    /// Looking back at the decision behind this event of the finished game.
    Review(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    /// Nobody can roll or hold, so that the pig is seen. It lasts until the keys stop, so a key
    /// that is held down rolls no further turn.
    AfterAPig,
    Computer,
}

impl Phase {
    fn of(game: &Game, setup: PigSetup) -> Self {
        match game.winner() {
            Some(winner) => Self::Over { winner, button: None },
            None if setup.opponent.is_person(game.state().mover) => Self::Choosing,
            None => Self::Waiting(Pause::Computer),
        }
    }
}

/// The opposing score that the map is drawn for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Against {
    Theirs,
    Chosen(usize),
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
    map: Option<Against>,
}

impl Pig {
    pub(super) fn new(setup: PigSetup, before: Option<Contest>, context: &mut Context) -> Self {
        context.emit(Effect::SolvePig(setup.goal));
        let game = Game::new(setup.goal, setup.first);
        Self {
            setup,
            phase: Phase::of(&game, setup),
            game,
            focus: Choice::Hold,
            solution: None,
            refused: None,
            contest: Contest::new(setup.billing(), context.seed_or_drawn(setup.seed), before),
            map: None,
        }
    }

    pub fn is_under_way(&self) -> bool {
        self.game.winner().is_none() && !self.game.events().is_empty()
    }

    /// The game as far as the screen shows it.
    pub fn shown(&self) -> Game {
        match self.phase {
            Phase::Review(events) => self.game.rewound(events),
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
        let (shown, against) = (self.shown(), self.map?);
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
        Some(match against {
            Against::Theirs => position,
            Against::Chosen(theirs) => Position { theirs, ..position },
        })
    }

    pub(super) fn update(&mut self, msg: Msg, context: &mut Context) {
        let before = (self.phase, self.game.events().len(), self.contest.seed);
        let waits_anew = match msg {
            Msg::Choose(_) => self.phase == Phase::Waiting(Pause::AfterAPig),
            _ => matches!(msg, Msg::Proceed),
        };
        self.refused = None;
        match msg {
            Msg::Choose(choice) if self.phase == Phase::Choosing => self.play(choice),
            Msg::Choose(_) | Msg::Hurry => self.hurry(),
            Msg::Focus(choice) => self.focus = choice,
            Msg::Proceed => self.proceed(),
            Msg::Coach => self.contest.toggle_coach(),
            Msg::Map => self.toggle_map(),
            Msg::ShiftMap(by) => self.shift_map(by),
            Msg::NewGame => self.new_game(),
            Msg::Button(step) => {
                if let Phase::Over { winner, button } = self.phase {
                    self.phase = Phase::Over {
                        winner,
                        button: offer::next_button(button, step, &self.offers()),
                    };
                }
            }
            Msg::Review => self.review(),
            Msg::StepReview(step) => self.step_review(step),
            Msg::LeaveReview => self.go_to(self.game.clone()),
            Msg::PlayOn => {
                self.contest.note_help();
                self.go_to(self.shown());
            }
            Msg::Solved(solution) if solution.goal() == self.setup.goal => {
                self.solution = Some(solution)
            }
            Msg::Solved(_for_an_earlier_goal) => {}
        }
        if let Some(winner) = self.game.winner()
            && let Some(played) = self.contest.finish(winner, self.is_person(winner))
        {
            context.keep(played);
        }
        // Any other key that changes nothing must not put off the end of a pause.
        if waits_anew || before != (self.phase, self.game.events().len(), self.contest.seed) {
            self.set_timer(context);
        }
    }

    pub(super) fn set_timer(&self, context: &mut Context) {
        let delay = match self.phase {
            Phase::Waiting(Pause::AfterAPig) => AFTER_A_PIG,
            Phase::Waiting(Pause::Computer) if self.game.state().position.turn_total > 0 => {
                BETWEEN_ROLLS
            }
            Phase::Waiting(Pause::Computer) => BEFORE_A_TURN,
            Phase::Choosing | Phase::Over { .. } | Phase::Review(_) => {
                return context.cancel_timer();
            }
        };
        context.after(delay, Msg::Proceed);
    }

    fn is_person(&self, player: Player) -> bool {
        self.setup.opponent.is_person(player)
    }

    fn computers_choice(&self) -> Option<Choice> {
        let Position { mine, theirs, turn_total } = self.game.state().position;
        match (self.phase, self.setup.opponent, &self.solution) {
            (Phase::Waiting(Pause::Computer), Opponent::Computer(strategy), Some(solution)) => {
                Some(strategy.plan(solution, mine, theirs)(turn_total))
            }
            _ => None,
        }
    }

    fn proceed(&mut self) {
        match self.computers_choice() {
            Some(choice) => self.play(choice),
            None => self.phase = Phase::of(&self.game, self.setup),
        }
    }

    fn hurry(&mut self) {
        while let Some(choice) = self.computers_choice() {
            self.play(choice);
        }
    }

    /// A seed is one stream of dice, so the next depends only on how many have been rolled.
    fn next_die(&self) -> Die {
        let mut rng = FairRng::new(self.contest.seed, 0);
        for _ in self.game.events().iter().filter(|(_, event)| event.choice() == Choice::Roll) {
            rng.die();
        }
        rng.die()
    }

    fn play(&mut self, choice: Choice) {
        let event = match choice {
            Choice::Roll => Event::Rolled(self.next_die()),
            Choice::Hold => Event::Held,
        };
        let mut game = self.game.clone();
        self.refused = game.play(event).err();
        self.go_to(game);
        if event == Event::Rolled(Die::PIG) {
            self.phase = Phase::Waiting(Pause::AfterAPig);
        }
    }

    fn go_to(&mut self, game: Game) {
        self.phase = Phase::of(&game, self.setup);
        self.game = game;
    }

    fn toggle_map(&mut self) {
        if self.map.take().is_none() {
            self.contest.note_help();
            (self.map, self.focus) = (Some(Against::Theirs), Choice::Hold);
        }
    }

    fn shift_map(&mut self, by: isize) {
        let highest = self.setup.goal.size() - 1;
        let shifted =
            |now: Position| Against::Chosen(now.theirs.saturating_add_signed(by).min(highest));
        self.map = self.mapped_position().map(shifted);
    }

    /// Opens the review at the costliest decision.
    fn review(&mut self) {
        let decisions = self.decisions();
        let mistakes =
            self.solution.as_ref().map(|solution| Review::new(solution, &self.game).mistakes);
        let costliest = mistakes
            .into_iter()
            .flatten()
            .map(|mistake| mistake.event)
            .find(|at| decisions.contains(at));
        if let (Phase::Over { .. }, Some(at)) =
            (self.phase, costliest.or(decisions.first().copied()))
        {
            self.phase = Phase::Review(at);
        }
    }

    fn step_review(&mut self, step: Step) {
        if let Phase::Review(at) = self.phase {
            let decisions = self.decisions();
            let place = decisions.partition_point(|&earlier| earlier < at);
            self.phase = Phase::Review(decisions[step.within(place, decisions.len())]);
        }
    }

    fn new_game(&mut self) {
        self.contest.next_game();
        self.map = None;
        self.go_to(Game::new(
            self.setup.goal,
            self.setup.opponent.next_to_start(self.game.first()),
        ));
    }
}
