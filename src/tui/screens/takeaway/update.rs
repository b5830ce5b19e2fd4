//! How a take-away game changes.

use std::time::Duration;

use super::{picking, *};
use crate::games::rules::Player;
use crate::games::rules::takeaway::{Game, Move};
use crate::games::solve::takeaway::Solution;
use crate::tui::screens::{Contest, Context, Ending, Entry, Event, Preset, TakeawaySetup, ending};
use crate::tui::store::{Moves, Played, Unfinished};

const THINKING: Duration = Duration::from_millis(450);
const LIFTING: Duration = Duration::from_millis(550);
const NEXT_DIGIT: Duration = Duration::from_millis(1200);

impl Takeaway {
    pub fn new(setup: TakeawaySetup, before: Option<Contest>, context: &mut Context) -> Self {
        let game = Game::new(setup.rules, setup.first);
        let solution = Solution::new(setup.rules);
        let opponent = match setup.preset {
            Preset::RandomPuzzle(difficulty) => difficulty.to_string(),
            _ => setup.opponent.name(|bot| bot.level(setup.rules)),
        };
        let entry = Played::unfinished(
            Entry::Takeaway(setup.preset).recorded_as(),
            setup.rules.to_string(),
            opponent,
        );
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

    pub fn resume(&mut self, stored: Unfinished) {
        if let Moves::Takeaway(game) = self.contest.resume(stored) {
            self.go_to(game);
        }
    }

    pub fn update(&mut self, msg: Msg, context: &mut Context) {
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
        self.set_timer(context);
    }

    pub fn on_event(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Shown => self.set_timer(context),
            Event::UnboundKey => self.on_unbound_key(context),
            Event::Timer => self.update(Msg::Proceed, context),
            Event::Restart => self.restart(context),
            _ => {}
        }
    }

    fn set_timer(&mut self, context: &mut Context) {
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

    fn restart(&mut self, context: &mut Context) {
        if let Preset::RandomPuzzle(_) = self.setup.preset {
            // Giving one up ends the run.
            if self.is_under_way() {
                self.contest.finish(Player::Two, false, context);
            }
            let setup = self.setup.redrawn(&mut context.seeds);
            *self = Self::new(setup, Some(self.contest.clone()), context);
            return self.set_timer(context);
        }
        self.contest.next_game();
        (self.undone, self.hint_is_shown, self.refused) = Default::default();
        self.go_to(Game::new(
            self.setup.rules,
            self.setup.opponent.next_to_start(self.game.first()),
        ));
        self.set_timer(context);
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
            (Msg::Coach, _) => {
                self.contest.toggle_coach();
                self.lift_the_coachs_move();
            }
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
        self.lift_the_coachs_move();
    }

    fn lift_the_coachs_move(&mut self) {
        let best = self.solution.winning_moves(self.game.heaps()).next();
        if let (true, Phase::Choosing(pick), Some(best)) =
            (self.contest.coach, &mut self.phase, best)
        {
            *pick = best;
        }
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
