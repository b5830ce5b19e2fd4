//! How a game of Pig stands, who plays it, and the slips that a program may make in every turn.

use crate::games::rules::Player;
use crate::games::rules::pig::Choice;

/// No slip makes a die show more.
pub const LARGEST_DIE: i64 = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seats {
    OneTurn,
    Alone,
    TwoComputers,
    /// The person is [`Player::One`]. Elsewhere, that is whoever starts.
    AgainstTheComputer,
    TwoPeople,
}

/// Each comes in half of all turns, so it is fitted as a rule, and not as many departures.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    /// A turn may end in any of the [`Moment::wrong_scores`].
    Misbanks,
    /// The turn total is set to 0 before each roll.
    ForgetsTheTotal,
    /// A 1 is then added.
    SixLosesTheTurn,
    /// After a turn that ends in that way, or in any.
    KeepsTheTurn(Option<Stage>),
    CarriesTheTotal(Stage),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Moment {
    /// It stands until the next turn, after a 1 too.
    pub total: i64,
    pub stage: Stage,
    pub mover: Player,
    pub scores: [i64; 2],
    pub event: Event,
    /// That of the turn before.
    pub last_total: i64,
    /// For each face, whether it has been rolled in this turn.
    pub faces: [bool; 7],
    /// Whether a person has asked for a roll that has not come yet.
    pub is_to_roll: bool,
    /// Whether it is over at the goal, with a verdict or with a question, so that something may follow.
    pub is_decided: bool,
    /// Whether another game came before this one.
    pub is_a_rematch: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Opening,
    Rolling,
    Lost,
    Banked,
    Over,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Event {
    Nothing,
    TurnBegins,
    /// For the side whose turn has just ended.
    TurnBeginsAgain,
    AsksToRoll,
    /// Unless its die was shown, it may be the sum of several.
    Rolls(i64, Shown),
    Holds,
    /// A person's turn is banked unasked.
    IsStopped,
    Ignores(Choice),
    Ends,
}

/// How much is said of a roll.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shown {
    Not,
    /// As `Bust!` tells of a 1, or a new total of a gain.
    InWords,
    ByTheDie,
}

impl Default for Moment {
    fn default() -> Self {
        let (stage, event, mover) = (Stage::Opening, Event::Nothing, Player::One);
        Self {
            stage,
            event,
            mover,
            scores: [0; 2],
            total: 0,
            last_total: 0,
            faces: [false; 7],
            is_to_roll: false,
            is_decided: false,
            is_a_rematch: false,
        }
    }
}

impl Event {
    pub fn is_no_face(self) -> bool {
        matches!(self, Self::Rolls(die, Shown::ByTheDie) if !(1..=6).contains(&die))
    }

    pub fn is_a_one_without_a_die(self) -> bool {
        matches!(self, Self::Rolls(1, Shown::Not | Shown::InWords))
    }

    /// Whether it is a gain that only several hidden dice can have made.
    pub fn is_a_sum(self) -> bool {
        matches!(self, Self::Rolls(7.., Shown::InWords))
    }
}

impl Slip {
    pub const USUAL: [Self; 8] = [
        Self::Misbanks,
        Self::ForgetsTheTotal,
        Self::SixLosesTheTurn,
        Self::KeepsTheTurn(None),
        Self::KeepsTheTurn(Some(Stage::Lost)),
        Self::KeepsTheTurn(Some(Stage::Banked)),
        Self::CarriesTheTotal(Stage::Lost),
        Self::CarriesTheTotal(Stage::Banked),
    ];

    /// Whether an event makes it, if that event could have shown it.
    pub fn is_made(self, before: Moment, after: Moment) -> Option<bool> {
        let begins = matches!(after.event, Event::TurnBegins | Event::TurnBeginsAgain);
        let total = before.total;
        match self {
            Self::Misbanks => {
                let is_wrong = after.scores != before.rightly(after.stage).scores;
                let ends = before.stage == Stage::Rolling && after.stage != Stage::Rolling;
                (ends && (is_wrong || total > 0 && before.score() > 0)).then_some(is_wrong)
            }
            Self::ForgetsTheTotal => match after.event {
                Event::Rolls(die @ 2.., _) => (total > 0).then_some(after.total == die),
                _ => None,
            },
            // It is not tried for one side alone.
            Self::SixLosesTheTurn => Some(true),
            Self::KeepsTheTurn(stage) => (begins && stage.is_none_or(|it| it == before.stage))
                .then(|| after.mover == before.mover),
            Self::CarriesTheTotal(stage) => {
                (begins && stage == before.stage && total > 0).then_some(after.total > 0)
            }
        }
    }
}

impl Seats {
    pub fn is_a_person(self, side: Player) -> bool {
        self == Self::TwoPeople || self == Self::AgainstTheComputer && side == Player::One
    }

    pub fn has_two(self) -> bool {
        !matches!(self, Self::OneTurn | Self::Alone)
    }
}

impl Moment {
    pub fn score(self) -> i64 {
        self.scores[self.mover as usize]
    }

    pub fn other_score(self) -> i64 {
        self.scores[self.mover.other() as usize]
    }

    pub fn is_won(self, goal: i64) -> bool {
        self.scores.iter().any(|&score| score >= goal)
    }

    pub fn stake(self) -> i64 {
        self.score() + if self.stage == Stage::Rolling { self.total } else { 0 }
    }

    /// The most that the mover can have, if the game ends here. A winning roll may go unshown.
    pub fn reach(self) -> i64 {
        self.stake() + if self.is_to_roll { 6 } else { 0 }
    }

    /// A person's first roll of a turn may come unasked, but no other.
    pub fn would_roll_unasked(self, seats: Seats) -> bool {
        seats.is_a_person(self.mover)
            && self.total > 0
            && !self.is_to_roll
            && self.event != Event::TurnBegins
    }

    /// Programs often tell a turn's first roll, or its 1, in another way than the rest.
    pub fn kind_of_roll(self, die: i64) -> usize {
        2 * usize::from(self.total == 0) + usize::from(die == 1)
    }

    pub fn then(self, event: Event, stage: Stage) -> Self {
        Self { event, stage, is_to_roll: event == Event::AsksToRoll, ..self }
    }

    pub fn with_the_score(mut self, score: i64) -> Self {
        self.scores[self.mover as usize] = score;
        self
    }

    pub fn with_the_other_score(mut self, score: i64) -> Self {
        self.scores[self.mover.other() as usize] = score;
        self
    }

    pub fn banked(self, event: Event) -> Self {
        self.with_the_score(self.stake()).then(event, Stage::Banked)
    }

    /// With the scores that it should have when the turn comes to this stage.
    pub fn rightly(self, stage: Stage) -> Self {
        if stage == Stage::Banked { self.with_the_score(self.stake()) } else { self }
    }

    /// What beginners do to the scores instead.
    pub fn wrong_scores(self, stage: Stage) -> Vec<[i64; 2]> {
        let wrong = match stage {
            Stage::Lost => vec![self.with_the_score(self.stake()), self.with_the_score(0)],
            Stage::Banked => vec![
                self.with_the_score(self.total),
                self,
                self.with_the_other_score(self.other_score() + self.total),
            ],
            Stage::Opening | Stage::Rolling | Stage::Over => Vec::new(),
        };
        wrong.into_iter().map(|it| it.scores).collect()
    }

    pub fn turn_of(self, mover: Player, event: Event) -> Self {
        Self {
            mover,
            total: 0,
            last_total: self.total,
            faces: [false; 7],
            is_decided: false,
            ..self
        }
        .then(event, Stage::Rolling)
    }
}
