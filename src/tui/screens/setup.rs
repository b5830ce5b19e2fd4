//! How a screen is to be started. The menu, the flags and the settings forms all produce these.

use crate::games::dice::{FairRng, RngKind, SeededRng};
use crate::games::opponent::pig::Strategy;
use crate::games::opponent::{Bot, Level, Opponent};
use crate::games::puzzle_maker;
use crate::games::rules::Player;
use crate::games::rules::pig::{Goal, Hold, USUAL_GOAL, USUAL_HOLD};
use crate::games::rules::puzzle::Puzzle;
use crate::games::rules::takeaway::Rules;
use crate::sim::{Spec, Turns, USUAL_TURNS};
use crate::text::Refusal;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Setup {
    Takeaway(TakeawaySetup),
    Simulation(SimulationSetup),
    Pig(PigSetup),
}

/// Which take-away game this began as. It keeps its name and its art when the rules are edited.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Preset {
    TwentyThree,
    TwentyOne,
    Nim,
    Puzzle(Puzzle),
    RandomPuzzle(Level),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TakeawaySetup {
    pub preset: Preset,
    pub rules: Rules,
    pub opponent: Opponent<Bot>,
    pub first: Player,
    pub seed: Option<u64>,
}

impl TakeawaySetup {
    /// Itself or, for a random puzzle, another.
    pub fn redrawn(self, seeds: &mut FairRng) -> Self {
        match self.preset {
            Preset::RandomPuzzle(level) => Self { rules: puzzle_maker::make(level, seeds), ..self },
            _ => self,
        }
    }

    pub fn at(self, level: Level) -> Self {
        Self { opponent: Opponent::Computer(Bot::at(level, self.rules)), ..self }
    }
}

impl Preset {
    pub fn is_a_puzzle(self) -> bool {
        matches!(self, Self::Puzzle(_) | Self::RandomPuzzle(_))
    }

    /// Nim's own opponent cannot be beaten, so the menu starts with an easy one.
    pub fn in_the_menu(self) -> TakeawaySetup {
        if self == Self::Nim { self.setup().at(Level::Easy) } else { self.setup() }
    }

    pub fn setup(self) -> TakeawaySetup {
        let (rules, bot) = match self {
            Self::TwentyThree => (Rules::TWENTY_THREE, Bot::Textbook),
            Self::TwentyOne => (Rules::TWENTY_ONE, Bot::Perfect),
            Self::Nim => (Rules::MARIENBAD, Bot::Perfect),
            Self::Puzzle(puzzle) => (puzzle.rules(), Bot::Perfect),
            // Only a sample: each game draws its own.
            Self::RandomPuzzle(level) => {
                (puzzle_maker::make(level, &mut FairRng::new(0, 0)), Bot::Perfect)
            }
        };
        let opponent = Opponent::Computer(bot);
        TakeawaySetup { preset: self, rules, opponent, first: Player::One, seed: None }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PigSetup {
    pub goal: Goal,
    pub opponent: Opponent<Strategy>,
    pub first: Player,
    pub seed: Option<u64>,
}

impl PigSetup {
    pub const USUAL: Self = Self {
        goal: USUAL_GOAL,
        opponent: Opponent::Computer(Strategy::HoldAt(USUAL_HOLD)),
        first: Player::One,
        seed: None,
    };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Seeding {
    Given(SeededRng),
    /// Each run draws a new seed.
    Drawn(RngKind),
}

impl Seeding {
    pub fn kind(self) -> RngKind {
        match self {
            Self::Given(dice) => dice.kind(),
            Self::Drawn(kind) => kind,
        }
    }

    pub fn seed(self) -> Option<u64> {
        if let Self::Given(dice) = self { Some(dice.seed()) } else { None }
    }

    pub fn parse(generator: RngKind, seed: Option<&str>) -> Result<Self, Refusal> {
        seed.map_or(Ok(Self::Drawn(generator)), |seed| {
            SeededRng::parse(generator, seed).map(Self::Given)
        })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SimulationSetup {
    pub turns: Turns,
    pub hold: Hold,
    pub seeding: Seeding,
    pub shows_exact: bool,
}

impl SimulationSetup {
    pub const USUAL: Self = Self {
        turns: USUAL_TURNS,
        hold: USUAL_HOLD,
        seeding: Seeding::Drawn(RngKind::Fast),
        shows_exact: true,
    };

    pub const EXERCISE: Self = {
        let Spec { turns, hold, dice } = Spec::EXERCISE;
        Self { turns, hold, seeding: Seeding::Given(dice), ..Self::USUAL }
    };

    pub fn spec(self, seeds: &mut FairRng) -> Spec {
        let dice = match self.seeding {
            Seeding::Given(dice) => dice,
            Seeding::Drawn(generator) => SeededRng::drawn(generator, seeds),
        };
        Spec { turns: self.turns, hold: self.hold, dice }
    }
}

impl Setup {
    /// Whether they are the same, but for what a key shows or hides.
    pub fn runs_as(self, other: Self) -> bool {
        match (self, other) {
            (Self::Simulation(one), Self::Simulation(other)) => {
                one == SimulationSetup { shows_exact: one.shows_exact, ..other }
            }
            _ => self == other,
        }
    }
}
