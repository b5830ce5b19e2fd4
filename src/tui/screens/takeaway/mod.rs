//! The screen for 23, 21 matchsticks and Nim.

mod keys;
mod offers;
pub mod picking;
pub mod view;
pub mod why;

use std::time::Duration;

use super::component::Component;
use super::contest::Contest;
use super::context::Context;
use super::ending::{self, Ending};
use super::request::Carries;
use super::setup::{Preset, Setup, TakeawaySetup};
use crate::games::dice::FairRng;
use crate::games::opponent::{Bot, Opponent};
use crate::games::rules::Player;
use crate::games::rules::takeaway::{Game, Illegal, Move};
use crate::games::solve::takeaway::Solution;
use crate::tui::keys::binding::Binding;
use crate::tui::keys::step::Step;
use crate::tui::store::record::Played;
use crate::tui::store::saved::{self, Unfinished};

const THINKING: Duration = Duration::from_millis(450);
const LIFTING: Duration = Duration::from_millis(550);
const NEXT_DIGIT: Duration = Duration::from_millis(1200);

#[derive(Debug, Clone, Copy)]
pub enum Msg {
    Amount(Step),
    Extreme(Step),
    Heap(Step),
    TakeLifted,
    Take(Move),
    Digit(usize),
    /// A click on a stick, which has `before` others to its left.
    Point {
        heap: usize,
        before: usize,
    },
    /// A pause has run out.
    Proceed,
    Hurry,
    Undo,
    Redo,
    Coach,
    Hint,
    /// Shows this step of "Why it wins", or none.
    Why(Option<usize>),
    Ending(ending::Msg),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// A person is to move, and has this legal move lifted.
    Choosing(Move),
    /// A person has typed a digit that may be the first of two.
    Asked {
        asked: Move,
        lifted: Move,
    },
    /// The computer has its reply ready, and waits so that the last move is seen.
    Thinking(Move),
    Lifting(Move),
    Ended(Ending),
}

impl Phase {
    /// The phase that a position calls for.
    fn of(game: &Game, opponent: Opponent<Bot>, solution: &Solution, seed: u64) -> Self {
        // Each move number has its own stream, so a move that is replayed gets the same reply.
        let mut rng = FairRng::new(seed, game.moves().len() as u64);
        let next = match (opponent, game.mover()) {
            (Opponent::Computer(bot), Player::Two) => {
                bot.choose(game, solution, |n| rng.below(n)).map(Self::Thinking)
            }
            _ => picking::first(game).map(Self::Choosing),
        };
        next.unwrap_or(Self::Ended(Ending::new(game.winner_if_stuck())))
    }
}

#[derive(Debug, Clone)]
pub struct Takeaway {
    pub setup: TakeawaySetup,
    pub game: Game,
    pub solution: Solution,
    pub phase: Phase,
    /// The move that was just tried in vain.
    pub refused: Option<(Move, Illegal)>,
    pub contest: Contest,
    pub hint_is_shown: bool,
    /// The step of "Why it wins", while that is open.
    pub why: Option<usize>,
    undone: Vec<Game>,
}

impl Takeaway {
    pub fn new(setup: TakeawaySetup, before: Option<Contest>, context: &mut Context) -> Self {
        let game = Game::new(setup.rules, setup.first);
        let solution = Solution::new(setup.rules);
        let opponent = match setup.preset {
            Preset::RandomPuzzle(difficulty) => difficulty.to_string(),
            _ => setup.opponent.name(|bot| bot.level(setup.rules)),
        };
        let entry =
            Played::unfinished(context.entry.recorded_as(), setup.rules.to_string(), opponent);
        let contest = Contest::new(entry, context.seed_or_drawn(setup.seed), before);
        let phase = Phase::of(&game, setup.opponent, &solution, contest.seed);
        Self {
            setup,
            game,
            solution,
            phase,
            refused: None,
            contest,
            hint_is_shown: false,
            why: None,
            undone: Vec::new(),
        }
    }

    pub fn is_person(&self, player: Player) -> bool {
        self.setup.opponent.is_person(player)
    }

    /// The game as far as the screen shows it.
    pub fn shown(&self) -> Game {
        match self.phase {
            Phase::Ended(Ending::Review { at, .. }) => self.game.rewound(at),
            _ => self.game.clone(),
        }
    }

    fn act(&mut self, msg: Msg, context: &mut Context) {
        // Whatever a person does ends the computer's pause, and then still counts.
        let hurried = !matches!(msg, Msg::Proceed) && self.hurry();
        self.count_an_ending(context);
        let game = &self.game;
        match (msg, self.phase) {
            (Msg::Amount(step), Phase::Choosing(pick)) => {
                self.phase = Phase::Choosing(picking::next_amount(game, pick, step))
            }
            (Msg::Extreme(step), Phase::Choosing(pick)) => {
                self.phase = Phase::Choosing(picking::extreme_amount(game, pick, step))
            }
            (Msg::Heap(step), Phase::Choosing(pick)) => {
                self.phase = Phase::Choosing(picking::next_heap(game, pick, step))
            }
            (Msg::TakeLifted, Phase::Choosing(played))
            | (Msg::Take(played), Phase::Choosing(_))
            | (Msg::Proceed, Phase::Lifting(played)) => self.play(played),
            (Msg::Digit(take), Phase::Choosing(pick)) => self.ask(take, pick),
            (Msg::Point { heap, before }, Phase::Choosing(pick)) => {
                self.point(heap, before, (!hurried).then_some(pick))
            }
            (Msg::Proceed, Phase::Thinking(reply)) => self.phase = Phase::Lifting(reply),
            (Msg::Proceed, Phase::Ended(Ending::Over { winner, .. })) => {
                self.phase = Phase::Ended(Ending::ready(winner))
            }
            (Msg::Why(step), phase) => {
                self.why = step;
                if !matches!(phase, Phase::Ended(_)) {
                    self.contest.note_help();
                }
            }
            (Msg::Undo, _) => self.rewind(self.before_last_round()),
            (Msg::Redo, _) => self.redo(),
            (Msg::Coach, _) => self.contest.toggle_coach(),
            (Msg::Hint, _) => {
                self.hint_is_shown = !self.hint_is_shown;
                self.contest.note_help();
            }
            (Msg::Ending(ending::Msg::Show(ending)), _) => self.phase = Phase::Ended(ending),
            (Msg::Ending(ending::Msg::PlayOn(moves)), _) => self.rewind(Some(moves)),
            _ => {}
        }
    }

    fn count_an_ending(&mut self, context: &mut Context) {
        if let Some(winner) = self.game.winner() {
            self.contest.finish(winner, self.is_person(winner), context);
        }
    }

    /// Plays the computer's reply now, and returns whether one was waiting.
    fn hurry(&mut self) -> bool {
        let (Phase::Thinking(reply) | Phase::Lifting(reply)) = self.phase else { return false };
        self.play(reply);
        true
    }

    /// Takes a typed number, unless another digit could make it a larger legal amount.
    fn ask(&mut self, take: usize, pick: Move) {
        let asked = Move { take, ..pick };
        if picking::amounts(&self.game, pick.heap)
            .iter()
            .any(|&legal| legal > 9 && legal / 10 == take)
        {
            let lifted = if self.game.check(asked).is_ok() { asked } else { pick };
            self.phase = Phase::Asked { asked, lifted };
        } else {
            self.play(asked);
        }
    }

    /// A first click lifts a stick and those to its right, and a second takes them.
    fn point(&mut self, heap: usize, before: usize, lifted: Option<Move>) {
        let left = self.game.heaps().get(heap).copied().unwrap_or(0);
        let pointed = Move { heap, take: left.saturating_sub(before) };
        match self.game.check(pointed) {
            Ok(()) if Some(pointed) == lifted => self.play(pointed),
            Ok(()) => self.phase = Phase::Choosing(pointed),
            // The computer has just taken that very stick.
            Err(_) if pointed.take == 0 => {}
            Err(illegal) => self.refused = Some((pointed, illegal)),
        }
    }

    fn play(&mut self, played: Move) {
        match self.game.after(played) {
            Ok(game) => {
                if self.is_person(self.game.mover()) {
                    self.undone.clear();
                }
                self.go_to(game);
            }
            Err(illegal) => self.refused = Some((played, illegal)),
        }
    }

    fn go_to(&mut self, game: Game) {
        self.phase = Phase::of(&game, self.setup.opponent, &self.solution, self.contest.seed);
        self.game = game;
    }

    /// How many moves had been made when a person last moved.
    fn before_last_round(&self) -> Option<usize> {
        let by_people = self.game.plies().enumerate().filter(|(_, ply)| self.is_person(ply.player));
        by_people.last().map(|(moves, _)| moves)
    }

    fn rewind(&mut self, moves: Option<usize>) {
        if let Some(moves) = moves {
            self.contest.note_help();
            self.undone.push(self.game.clone());
            self.go_to(self.game.rewound(moves));
        }
    }

    fn redo(&mut self) {
        if let Some(game) = self.undone.pop() {
            self.go_to(game);
        }
    }
}

impl Component for Takeaway {
    type Msg = Msg;

    fn bindings<M: Carries<Msg>>(&self) -> Vec<Binding<M>> {
        self.why.map_or_else(|| self.keys(), |step| self.why_keys(step))
    }

    fn update(&mut self, msg: Msg, context: &mut Context) {
        self.refused = None;
        if let Phase::Asked { asked, lifted } = self.phase {
            self.phase = Phase::Choosing(lifted);
            match msg {
                Msg::Digit(digit) => self.ask(10 * asked.take + digit, lifted),
                Msg::TakeLifted | Msg::Proceed => self.play(asked),
                _ => self.act(msg, context),
            }
        } else {
            self.act(msg, context);
        }
        self.count_an_ending(context);
        self.on_show(context);
    }

    fn on_show(&mut self, context: &mut Context) {
        context.set_timer(match self.phase {
            Phase::Thinking(_) => Some(THINKING),
            Phase::Lifting(_) => Some(LIFTING),
            Phase::Asked { .. } => Some(NEXT_DIGIT),
            Phase::Ended(ending) => ending.is_waiting().then_some(ending::MOMENT),
            Phase::Choosing(_) => None,
        });
    }

    fn on_unbound_key(&mut self, context: &mut Context) {
        if !matches!(self.phase, Phase::Ended(_)) {
            self.update(Msg::Hurry, context);
        }
    }

    fn on_timer(&mut self, context: &mut Context) {
        self.update(Msg::Proceed, context);
    }

    fn restart(&mut self, context: &mut Context) {
        if let Preset::RandomPuzzle(_) = self.setup.preset {
            // Giving one up ends the run.
            if self.is_under_way() {
                self.contest.finish(Player::Two, false, context);
            }
            let setup = self.setup.redrawn(&mut context.seeds);
            *self = Self::new(setup, Some(self.contest.clone()), context);
            return self.on_show(context);
        }
        self.contest.next_game();
        (self.undone, self.hint_is_shown, self.refused) = Default::default();
        self.go_to(Game::new(
            self.setup.rules,
            self.setup.opponent.next_to_start(self.game.first()),
        ));
        self.on_show(context);
    }

    fn setup(&self) -> Option<Setup> {
        Some(Setup::Takeaway(self.setup))
    }

    fn unfinished(&self) -> Option<Unfinished> {
        let game = self.contest.unfinished(saved::Game::Takeaway(self.game.clone()));
        // Quitting must not make a puzzle forget its hint.
        let has_begun =
            self.before_last_round().is_some() || game.helped && self.setup.preset.is_a_puzzle();
        (has_begun && self.game.winner().is_none()).then_some(game)
    }

    fn resume(&mut self, stored: Unfinished) {
        if let saved::Game::Takeaway(game) = self.contest.resume(stored) {
            self.go_to(game);
        }
    }

    fn is_under_way(&self) -> bool {
        self.unfinished().is_some() || self.game.winner().is_none() && !self.undone.is_empty()
    }
}
