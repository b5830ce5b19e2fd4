//! The screen for 23, 21 matchsticks and Nim.

use std::time::Duration;

use super::contest::Contest;
use super::context::{Context, Id};
use super::keys::{self, Binding, Listing};
use super::setup::TakeawaySetup;
use super::{Action, Key};
use crate::game::Player;
use crate::game::takeaway::{Game, Illegal, Move};
use crate::opponent::Opponent;
use crate::rng::FairRng;
use crate::solve::takeaway::Solution;

const THINKING: Duration = Duration::from_millis(450);
const LIFTING: Duration = Duration::from_millis(550);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// A person is to move, and has this legal move lifted.
    Choosing(Move),
    /// The computer has its reply ready, and waits so that the last move is seen.
    Thinking(Id, Move),
    Lifting(Id, Move),
    Over(Player),
    /// Looking back at the position before this move of the finished game.
    Review(usize),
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
    undone: Vec<Game>,
}

impl Takeaway {
    pub(super) fn new(setup: TakeawaySetup, context: &mut Context) -> Self {
        let mut screen = Self {
            setup,
            game: Game::new(setup.rules, setup.first),
            solution: Solution::new(setup.rules),
            phase: Phase::Review(0),
            refused: None,
            contest: Contest::new(context.seed_or_drawn(setup.seed)),
            undone: Vec::new(),
        };
        screen.go_to(screen.game.clone(), context);
        screen
    }

    pub fn is_person(&self, player: Player) -> bool {
        self.setup.opponent.is_person(player)
    }

    /// The game as far as the screen shows it.
    pub fn shown(&self) -> Game {
        match self.phase {
            Phase::Review(moves) => self.game.rewound(moves),
            _ => self.game.clone(),
        }
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let over = matches!(self.phase, Phase::Over(_));
        let reviewing = matches!(self.phase, Phase::Review(_));
        let playing = !over && !reviewing;
        let waiting = matches!(self.phase, Phase::Thinking(..) | Phase::Lifting(..));
        let several_heaps = self.setup.rules.heaps.single().is_none();
        let digits =
            ('0'..='9').zip(0..).map(|(digit, take)| (Key::Char(digit), Action::Take(take)));
        let digit_label = match self.setup.rules.amounts.unbroken_limit() {
            Some(most @ 2..=9) => format!("1-{most}"),
            _ => "1-9".to_owned(),
        };
        vec![
            keys::left_right("choose", "Choose how many to take").when(playing),
            Binding::new(
                "Home/End",
                [(Key::Home, Action::Fewest), (Key::End, Action::Most)],
                "",
                "Choose the fewest or the most",
            )
            .listed(Listing::Help)
            .when(playing),
            keys::up_down("heap", "Choose the heap").when(playing && several_heaps),
            keys::enter(Action::Confirm, "take", "Take the lifted sticks").when(playing),
            Binding::new(digit_label, digits, "take now", "Take that many at once").when(playing),
            keys::rematch().when(over),
            keys::letter('r', Action::Review, "review", "Review a finished game").when(over),
            keys::left_right("step", "Step through the review").when(reviewing),
            keys::enter(Action::PlayOn, "play on", "Play on from the reviewed position")
                .when(reviewing),
            keys::letter('u', Action::Undo, "undo", "Undo a round")
                .when(self.before_last_round().is_some()),
            keys::letter('U', Action::Redo, "redo", "Redo a round").when(!self.undone.is_empty()),
            keys::coach(),
            keys::new_game().when(!over),
            keys::scroll_log(),
            keys::settings(),
            keys::back("Leave the review").when(reviewing),
            keys::menu().when(!reviewing),
            Binding::other_keys(Action::Hurry).when(waiting),
        ]
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        self.refused = None;
        if let Phase::Thinking(_, reply) | Phase::Lifting(_, reply) = self.phase {
            self.play(reply, context);
        }
        let last_move = self.game.moves().len().saturating_sub(1);
        match (action, self.phase) {
            (Action::Left, Phase::Choosing(pick)) => {
                self.change_amount(pick, |amounts, at| amounts.get(at.checked_sub(1)?))
            }
            (Action::Right, Phase::Choosing(pick)) => {
                self.change_amount(pick, |amounts, at| amounts.get(at + 1))
            }
            (Action::Fewest, Phase::Choosing(pick)) => {
                self.change_amount(pick, |amounts, _| amounts.first())
            }
            (Action::Most, Phase::Choosing(pick)) => {
                self.change_amount(pick, |amounts, _| amounts.last())
            }
            (Action::Up, Phase::Choosing(pick)) => self.change_heap(pick, -1),
            (Action::Down, Phase::Choosing(pick)) => self.change_heap(pick, 1),
            (Action::Confirm, Phase::Choosing(pick)) => self.play(pick, context),
            (Action::Take(take), Phase::Choosing(pick)) => {
                self.play(Move { take, ..pick }, context)
            }
            (Action::Point(at), Phase::Choosing(pick)) if at == pick => self.play(pick, context),
            (Action::Point(at), Phase::Choosing(_)) => self.point(at),

            (Action::Review, Phase::Over(_)) => self.phase = Phase::Review(self.first_missed_win()),
            (Action::Left, Phase::Review(at)) => self.phase = Phase::Review(at.saturating_sub(1)),
            (Action::Right, Phase::Review(at)) => self.phase = Phase::Review(last_move.min(at + 1)),
            (Action::Back, Phase::Review(_)) => self.go_to(self.game.clone(), context),
            (Action::PlayOn, Phase::Review(at)) => self.rewind(Some(at), context),

            (Action::Undo, _) => self.rewind(self.before_last_round(), context),
            (Action::Redo, _) => self.redo(context),
            (Action::Coach, _) => self.contest.toggle_coach(),
            (Action::NewGame, _) => self.new_game(context),
            _ => {}
        }
    }

    pub(super) fn tick(&mut self, timer: Id, context: &mut Context) {
        match self.phase {
            Phase::Thinking(id, reply) if id == timer => {
                self.phase = Phase::Lifting(context.timer(LIFTING), reply);
            }
            Phase::Lifting(id, reply) if id == timer => self.play(reply, context),
            _ => {}
        }
    }

    /// Shows `game`, in the phase that its position calls for.
    fn go_to(&mut self, game: Game, context: &mut Context) {
        // Staying on the heap that was just played keeps the cursor where the eye is.
        let last_heap = game.moves().last().map_or(0, |played| played.heap);
        let nearest = game.legal_moves().min_by_key(|pick| pick.heap.abs_diff(last_heap));
        self.game = game;
        if let Some(winner) = self.game.winner() {
            self.contest.record(winner, self.is_person(winner));
            self.phase = Phase::Over(winner);
        } else if let Some(reply) = self.reply() {
            self.phase = Phase::Thinking(context.timer(THINKING), reply);
        } else if let Some(pick) = nearest {
            self.phase = Phase::Choosing(pick);
        }
    }

    /// Each move number has its own stream, so a move that is replayed gets the same reply.
    fn reply(&self) -> Option<Move> {
        let mut fair = FairRng::new(self.contest.seed, self.game.moves().len() as u64);
        match (self.setup.opponent, self.game.mover()) {
            (Opponent::Computer(bot), Player::Two) => {
                bot.choose(&self.game, &self.solution, |n| fair.below(n))
            }
            _ => None,
        }
    }

    fn play(&mut self, played: Move, context: &mut Context) {
        match self.game.after(played) {
            Ok(game) => {
                if self.is_person(self.game.mover()) {
                    self.undone.clear();
                }
                self.go_to(game, context);
            }
            Err(illegal) => self.refused = Some((played, illegal)),
        }
    }

    fn point(&mut self, at: Move) {
        match self.game.check(at) {
            Ok(()) => self.phase = Phase::Choosing(at),
            Err(illegal) => self.refused = Some((at, illegal)),
        }
    }

    /// `choose` gets the heap's legal amounts and the place of the present one among them.
    fn change_amount(&mut self, pick: Move, choose: fn(&[usize], usize) -> Option<&usize>) {
        let amounts: Vec<usize> =
            self.game.rules().amounts.up_to(self.game.heaps()[pick.heap]).collect();
        if let Some(&take) = choose(&amounts, amounts.partition_point(|&take| take < pick.take)) {
            self.phase = Phase::Choosing(Move { take, ..pick });
        }
    }

    /// Goes to the next heap that has a move, round the ends, and keeps the amount if it can.
    fn change_heap(&mut self, pick: Move, direction: isize) {
        let heaps = self.game.heaps().len() as isize;
        let steps_to =
            |heap: usize| ((heap as isize - pick.heap as isize) * direction - 1).rem_euclid(heaps);
        let distance = |other: &Move| (steps_to(other.heap), other.take.abs_diff(pick.take));
        self.phase = Phase::Choosing(self.game.legal_moves().min_by_key(distance).unwrap_or(pick));
    }

    /// How many moves had been made when a person last moved.
    fn before_last_round(&self) -> Option<usize> {
        let by_people = self.game.plies().enumerate().filter(|(_, ply)| self.is_person(ply.player));
        by_people.last().map(|(moves, _)| moves)
    }

    fn first_missed_win(&self) -> usize {
        let missed = |ply| self.solution.missed_win(ply).is_some() && self.is_person(ply.player);
        self.game.plies().position(missed).unwrap_or(0)
    }

    fn rewind(&mut self, moves: Option<usize>, context: &mut Context) {
        if let Some(moves) = moves {
            self.contest.note_help();
            self.undone.push(self.game.clone());
            self.go_to(self.game.rewound(moves), context);
        }
    }

    fn redo(&mut self, context: &mut Context) {
        if let Some(game) = self.undone.pop() {
            self.go_to(game, context);
        }
    }

    fn new_game(&mut self, context: &mut Context) {
        self.undone.clear();
        self.contest.next_game();
        self.go_to(self.game.rewound(0), context);
    }
}
