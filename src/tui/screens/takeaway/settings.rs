//! How a take-away game is set up, and its form.

use strum::VariantArray;

use crate::games::dice::{FairRng, parse_seed};
use crate::games::opponent::{Bot, Level, Opponent};
use crate::games::puzzle_maker;
use crate::games::rules::Player;
use crate::games::rules::puzzle::Puzzle;
use crate::games::rules::takeaway::{Amounts, Last, Rules};
use crate::text;
use crate::text::capitalised;
use crate::tui::screens::form::field::{self, Field};
use crate::tui::screens::words;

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

    pub fn rules_in_words(self) -> String {
        let (rules, stick) = (self.rules, self.preset.stick_name());
        let (pile, from, heap) = match rules.heaps.single() {
            Some(size) => (
                format!("A pile of {}", text::counted(size as u64, stick)),
                "each turn",
                "the pile",
            ),
            None => (
                format!("Heaps of {}", text::list(rules.heaps.iter(), "and")),
                "from one heap",
                "one heap",
            ),
        };
        let take = match rules.amounts {
            Amounts::Fixed(set) => format!("{} {from}", set.in_words()),
            Amounts::UpToHalf => format!("1 to half of {heap}, or its last one"),
        };
        let [ending, _] = words::endings(rules);
        format!("{pile}. Take {take}. {}.", capitalised(&ending))
    }

    pub fn fields(self) -> Vec<Field<Self>> {
        let Self { rules, opponent, first, seed, .. } = self;
        let with = move |rules| Self { rules, ..self };
        vec![
            Field::choice("Opponent", words::bot(opponent, rules), move |step| Self {
                opponent: step.cycle(opponent, &Opponent::fitting(rules)),
                ..self
            })
            .hint(opponent.computer().map_or(field::SECOND_PERSON, Bot::description)),
            Field::first_move(&opponent, first, Self { first: first.other(), ..self }),
            Field::text("Heaps", rules.heaps, move |typed| {
                Ok(with(Rules { heaps: typed.parse()?, ..rules }))
            })
            .hint("1 to 5 sizes, such as 23 or 1,3,5,7, with at most 100 sticks in all."),
            Field::text("Take", rules.amounts, move |typed| {
                let rules = Rules { amounts: typed.parse()?, ..rules }.playable()?;
                Ok(Self { rules, opponent: opponent.or_one_that_fits(rules), ..self })
            })
            .hint("What a move may take: any, half, a range like 1-3, or a list like 1,3,4."),
            Field::choice("Last move", rules.last, move |step| {
                with(Rules { last: step.cycle(rules.last, Last::VARIANTS), ..rules })
            })
            .hint("What becomes of whoever makes the last move."),
            Field::seed(seed, move |given| {
                Ok(Self { seed: given.map(parse_seed).transpose()?, ..self })
            }),
        ]
    }
}

impl Preset {
    pub fn title(self) -> String {
        match self {
            Self::TwentyThree => "23 toothpicks".to_owned(),
            Self::TwentyOne => "21 matchsticks".to_owned(),
            Self::Nim => "Nim".to_owned(),
            Self::Puzzle(puzzle) => puzzle.name().to_owned(),
            Self::RandomPuzzle(level) => capitalised(&format!("{level} puzzle")),
        }
    }

    pub fn stick_name(self) -> &'static str {
        if self == Self::TwentyThree { "toothpick" } else { "matchstick" }
    }

    pub fn is_a_puzzle(self) -> bool {
        matches!(self, Self::Puzzle(_) | Self::RandomPuzzle(_))
    }

    /// Nim's own opponent cannot be beaten, so the menu starts with an easy one.
    pub fn menu_setup(self) -> TakeawaySetup {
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
