//! The screen for the game of Pig.

use std::sync::Arc;
use std::time::Duration;

use super::contest::Contest;
use super::context::{Context, Id};
use super::keys::{self, Binding};
use super::setup::PigSetup;
use super::{Action, Effect, Key};
use crate::game::pig::{Choice, Event, Game, Position};
use crate::opponent::Opponent;
use crate::rng::FairRng;
use crate::solve::pig::Solution;

const BETWEEN_ROLLS: Duration = Duration::from_millis(650);
const BEFORE_A_TURN: Duration = Duration::from_millis(1000);

#[derive(Debug, Clone)]
pub struct Pig {
    pub setup: PigSetup,
    pub game: Game,
    /// Arrives from a worker a moment after the screen opens.
    pub solution: Option<Arc<Solution>>,
    /// The opponent's score that the strategy map shows, while it is open.
    pub map: Option<usize>,
    /// Set when the player has just tried to hold before rolling.
    pub held_nothing: bool,
    pub contest: Contest,
    dice: FairRng,
    timer: Option<Id>,
}

impl Pig {
    pub(super) fn new(setup: PigSetup, context: &mut Context) -> Self {
        context.emit(Effect::SolvePig(setup.goal));
        let seed = context.seed_or_drawn(setup.seed);
        let mut screen = Self {
            setup,
            game: Game::new(setup.goal, setup.first),
            solution: None,
            map: None,
            held_nothing: false,
            contest: Contest::new(seed),
            dice: FairRng::new(seed, 0),
            timer: None,
        };
        screen.cue_computer(context);
        screen
    }

    pub fn computer_is_rolling(&self) -> bool {
        self.game.winner().is_none() && !self.setup.opponent.is_person(self.game.state().mover)
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let (mapping, over) = (self.map.is_some(), self.game.winner().is_some());
        let waiting = self.computer_is_rolling() && !mapping;
        let playing = !mapping && !over && !waiting;
        let roll_keys = [Key::Char('r'), Key::Char(' ')].map(|key| (key, Action::Roll));
        vec![
            Binding::new("r", roll_keys, "roll", "Roll the die; so does Space").when(playing),
            keys::enter(Action::Hold, "hold", "Hold, and bank the turn total").when(playing),
            Binding::new(
                "Space",
                [(Key::Char(' '), Action::Hurry)],
                "hurry",
                "Hurry the computer's turn",
            )
            .when(waiting),
            keys::rematch().when(over && !mapping),
            keys::left_right("their score", "Change the map's opposing score by 1").when(mapping),
            keys::up_down("by 10", "Change it by 10").when(mapping),
            keys::coach().when(!mapping),
            keys::letter('m', Action::Map, "map", "Show or hide the strategy map"),
            keys::new_game().when(!mapping && !over),
            keys::scroll_log().when(!mapping),
            keys::settings().when(!mapping),
            keys::back("Leave the map").when(mapping),
            keys::menu().when(!mapping),
            Binding::other_keys(Action::Hurry).when(waiting),
        ]
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        self.held_nothing = false;
        let highest = self.setup.goal.size() - 1;
        let shifted = |score: usize, by: isize| Some(score.saturating_add_signed(by).min(highest));
        match (action, self.map) {
            (Action::Left, Some(score)) => self.map = shifted(score, -1),
            (Action::Right, Some(score)) => self.map = shifted(score, 1),
            (Action::Down, Some(score)) => self.map = shifted(score, -10),
            (Action::Up, Some(score)) => self.map = shifted(score, 10),
            (Action::Map | Action::Back, Some(_)) => self.map = None,
            (Action::Map, None) => {
                self.hurry();
                self.contest.note_help();
                self.map = shifted(self.game.state().position.theirs, 0);
            }
            (Action::Hurry | Action::Roll | Action::Hold, _) if self.computer_is_rolling() => {
                self.hurry()
            }
            (Action::Roll, None) => self.person_chooses(Choice::Roll, context),
            (Action::Hold, None) => self.person_chooses(Choice::Hold, context),
            (Action::Coach, _) => self.contest.toggle_coach(),
            (Action::NewGame, _) => self.new_game(context),
            _ => {}
        }
    }

    pub(super) fn tick(&mut self, timer: Id, context: &mut Context) {
        if self.timer == Some(timer) {
            if let Some(choice) = self.computers_choice() {
                self.play(choice);
            }
            self.cue_computer(context);
        }
    }

    pub(super) fn solved(&mut self, solution: Arc<Solution>) {
        if solution.goal() == self.setup.goal {
            self.solution = Some(solution);
        }
    }

    fn cue_computer(&mut self, context: &mut Context) {
        let delay =
            if self.game.state().position.turn_total == 0 { BEFORE_A_TURN } else { BETWEEN_ROLLS };
        self.timer = self.computer_is_rolling().then(|| context.timer(delay));
    }

    fn computers_choice(&self) -> Option<Choice> {
        let Position { mine, theirs, turn_total } = self.game.state().position;
        match (self.setup.opponent, &self.solution) {
            (Opponent::Computer(strategy), Some(solution)) if self.computer_is_rolling() => {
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

    fn person_chooses(&mut self, choice: Choice, context: &mut Context) {
        self.held_nothing = !self.play(choice) && self.game.winner().is_none();
        self.cue_computer(context);
    }

    fn play(&mut self, choice: Choice) -> bool {
        let legal = self.game.play(match choice {
            Choice::Roll => Event::Rolled(self.dice.die()),
            Choice::Hold => Event::Held,
        });
        if let Some(winner) = self.game.winner() {
            self.contest.record(winner, self.setup.opponent.is_person(winner));
        }
        legal
    }

    fn new_game(&mut self, context: &mut Context) {
        self.contest.next_game();
        self.game = Game::new(self.setup.goal, self.setup.first);
        self.dice = FairRng::new(self.contest.seed, 0);
        self.cue_computer(context);
    }
}
