//! How a game of Pig changes.

use std::time::Duration;

use super::{Msg, Phase, Pig};
use crate::games::opponent::{Opponent, Strategy};
use crate::games::rules::pig::{self, Choice, Die, Game, Position};
use crate::tui::screens::{Contest, Context, Ending, Entry, Event, PigSetup, ending};
use crate::tui::store::saved::pig_events;
use crate::tui::store::{Moves, Played, Unfinished};
use crate::tui::{Answer, Job};

const BETWEEN_ROLLS: Duration = Duration::from_millis(650);
const BEFORE_A_TURN: Duration = Duration::from_millis(1000);
const AFTER_A_PIG: Duration = Duration::from_millis(700);
/// Longer than between the repeats of a key that is held.
const HANDOVER: Duration = Duration::from_millis(250);

impl Pig {
    pub fn new(setup: PigSetup, before: Option<Contest>, context: &mut Context) -> Self {
        context.start(Job::SolvePig(setup.goal));
        let (rules, opponent) =
            (format!("goal {}", setup.goal), setup.opponent.name(Strategy::level));
        let entry = Played::unfinished(Entry::Pig.recorded_as(), rules, opponent);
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

    pub fn resume(&mut self, stored: Unfinished) {
        if let Moves::Pig(game) = self.contest.resume(stored) {
            self.go_to(game);
        }
    }

    pub fn update(&mut self, msg: Msg, context: &mut Context) {
        let before = (self.phase, self.game.events().len());
        let mut waits_anew = matches!(msg, Msg::Proceed);
        self.refused = None;
        match msg {
            Msg::Choose(choice) if self.phase == Phase::Choosing => self.play(choice),
            Msg::Choose(_) if matches!(self.phase, Phase::Handover { .. }) => {
                (self.phase, waits_anew) = (Phase::Handover { is_pressed: true }, true)
            }
            Msg::Choose(_) | Msg::Hurry => self.hurry(),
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
        // A turn starts with a roll.
        if self.game.state().position.turn_total == 0 {
            self.focus = Choice::Roll;
        }
        if let Some(winner) = self.game.winner() {
            self.contest.finish(winner, self.is_person(winner), context);
        }
        // Any other key that changes nothing must not put off the end of a pause.
        if waits_anew || before != (self.phase, self.game.events().len()) {
            self.set_timer(context);
        }
    }

    pub fn on_event(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Shown => self.set_timer(context),
            Event::UnboundKey => self.update(Msg::Hurry, context),
            Event::Timer => self.update(Msg::Proceed, context),
            Event::Restart => self.restart(context),
            Event::Answer(Answer::Solved(solution)) => self.solution = Some(solution),
            _ => {}
        }
    }

    fn set_timer(&mut self, context: &mut Context) {
        context.set_timer(match self.phase {
            Phase::AfterAPig => Some(AFTER_A_PIG),
            Phase::Handover { .. } => Some(HANDOVER),
            Phase::Computer if self.game.state().position.turn_total > 0 => Some(BETWEEN_ROLLS),
            Phase::Computer => Some(BEFORE_A_TURN),
            Phase::Ended(ending) => ending.is_waiting().then_some(ending::MOMENT),
            Phase::Choosing => None,
        });
    }

    fn restart(&mut self, context: &mut Context) {
        self.contest.next_game();
        (self.shows_the_map, self.refused, self.focus) = (false, None, Choice::Roll);
        self.go_to(Game::new(
            self.setup.goal,
            self.setup.opponent.next_to_start(self.game.first()),
        ));
        self.set_timer(context);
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
            (None, None) if self.phase == Phase::AfterAPig => self.pass_the_turn(),
            (None, None) => self.phase = Phase::of(&self.game, self.setup),
        }
    }

    fn hurry(&mut self) {
        while let Some(choice) = self.computers_choice() {
            self.play(choice);
        }
    }

    fn play(&mut self, choice: Choice) {
        let mut events = pig_events(self.contest.seed);
        self.game.events().iter().for_each(|(_, earlier)| _ = events(earlier.choice()));
        let event = events(choice);
        let mut game = self.game.clone();
        self.refused = game.play(event).err();
        self.go_to(game);
        match event {
            pig::Event::Rolled(Die::PIG) => self.phase = Phase::AfterAPig,
            pig::Event::Held if self.refused.is_none() => self.pass_the_turn(),
            pig::Event::Rolled(_) | pig::Event::Held => {}
        }
    }

    fn pass_the_turn(&mut self) {
        self.phase = match Phase::of(&self.game, self.setup) {
            Phase::Choosing => Phase::Handover { is_pressed: false },
            other => other,
        };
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
