//! The fields of each form, and the way from a setup to text and back.

use std::str::FromStr;

use strum::VariantNames;

use super::Form;
use crate::app::setup::{PigSetup, Seeding, Setup, SimulationSetup, TakeawaySetup};
use crate::game::Player;
use crate::game::pig::USUAL_HOLD;
use crate::game::takeaway::{Last, Rules};
use crate::opponent::Opponent;
use crate::opponent::pig::Strategy;
use crate::rng::{self, RngKind};
use crate::text::{self, Refusal};

const NO_SEED: &str = "random";
const HOLDING: &str = "hold:K";

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Field {
    Turns,
    #[strum(to_string = "Hold at")]
    Hold,
    Seed,
    Dice,
    Opponent,
    #[strum(to_string = "Opponent")]
    Strategy,
    #[strum(to_string = "First move")]
    First,
    Heaps,
    Take,
    #[strum(to_string = "Last move")]
    Last,
    Goal,
}

type Reading<T> = Result<T, (Field, Refusal)>;

/// A form's fields, in order, with their opening values.
pub(super) fn filled_in(setup: Setup) -> Vec<(Field, String)> {
    let seed =
        |seed: Option<u64>| (Field::Seed, seed.map_or(NO_SEED.to_owned(), |seed| seed.to_string()));
    match setup {
        Setup::Takeaway(setup) => vec![
            (Field::Opponent, setup.opponent.to_string()),
            (Field::First, setup.first.to_string()),
            (Field::Heaps, setup.rules.heaps.to_string()),
            (Field::Take, setup.rules.amounts.to_string()),
            (Field::Last, setup.rules.last.to_string()),
            seed(setup.seed),
        ],
        Setup::Simulation(setup) => {
            let (generator, given) = match setup.seeding {
                Seeding::Given(dice) => (dice.kind(), Some(dice.seed())),
                Seeding::Drawn(generator) => (generator, None),
            };
            vec![
                (Field::Turns, setup.turns.to_string()),
                (Field::Hold, setup.hold.to_string()),
                seed(given),
                (Field::Dice, generator.to_string()),
            ]
        }
        Setup::Pig(setup) => {
            let (strategy, hold) = match setup.opponent {
                Opponent::Computer(Strategy::HoldAt(hold)) => (HOLDING.to_owned(), hold),
                other => (other.to_string(), USUAL_HOLD),
            };
            vec![
                (Field::Strategy, strategy),
                (Field::Hold, hold.to_string()),
                (Field::First, setup.first.to_string()),
                (Field::Goal, setup.goal.to_string()),
                seed(setup.seed),
            ]
        }
    }
}

impl Form {
    /// The fields that matter, given the others' values.
    pub fn fields(&self) -> Vec<Field> {
        let needs_hold =
            self.values.get(&Field::Strategy).is_none_or(|strategy| strategy == HOLDING);
        let fields = filled_in(self.opened_with).into_iter().map(|(field, _)| field);
        fields.filter(|&field| field != Field::Hold || needs_hold).collect()
    }

    /// The values that a field can be switched between. A text field has none.
    pub fn choices(&self, field: Field) -> Vec<String> {
        let names: &[&str] = match field {
            Field::Dice => RngKind::VARIANTS,
            Field::First => Player::VARIANTS,
            Field::Last => Last::VARIANTS,
            Field::Strategy => &[HOLDING, "keep-pace", "optimal", "human"],
            Field::Opponent => {
                let fitting = Opponent::fitting(self.rules().unwrap_or(Rules::MARIENBAD));
                return fitting.map(|opponent| opponent.to_string()).collect();
            }
            _ => &[],
        };
        names.iter().map(|&name| name.to_owned()).collect()
    }

    pub(super) fn read(&self) -> Reading<Setup> {
        Ok(match self.opened_with {
            Setup::Takeaway(setup) => Setup::Takeaway(TakeawaySetup {
                rules: self.rules()?,
                opponent: self.parsed(Field::Opponent)?,
                first: self.read_with(Field::First, text::name)?,
                seed: self.read_with(Field::Seed, seed)?,
                ..setup
            }),
            Setup::Simulation(_) => {
                let generator = self.read_with(Field::Dice, text::name)?;
                Setup::Simulation(SimulationSetup {
                    turns: self.parsed(Field::Turns)?,
                    hold: self.parsed(Field::Hold)?,
                    seeding: self
                        .read_with(Field::Seed, |input| Seeding::new(generator, seed(input)?))?,
                })
            }
            Setup::Pig(_) => Setup::Pig(PigSetup {
                opponent: match self.value(Field::Strategy).as_str() {
                    HOLDING => Opponent::Computer(Strategy::HoldAt(self.parsed(Field::Hold)?)),
                    _ => self.parsed(Field::Strategy)?,
                },
                first: self.read_with(Field::First, text::name)?,
                goal: self.parsed(Field::Goal)?,
                seed: self.read_with(Field::Seed, seed)?,
            }),
        })
    }

    pub fn rules(&self) -> Reading<Rules> {
        let rules = Rules {
            heaps: self.parsed(Field::Heaps)?,
            amounts: self.parsed(Field::Take)?,
            last: self.read_with(Field::Last, text::name)?,
        };
        rules.playable().map_err(|refusal| (Field::Take, refusal))
    }

    pub fn parsed<T: FromStr<Err = Refusal>>(&self, field: Field) -> Reading<T> {
        self.read_with(field, str::parse)
    }

    fn read_with<T>(&self, field: Field, parse: impl Fn(&str) -> Result<T, Refusal>) -> Reading<T> {
        parse(&self.value(field)).map_err(|refusal| (field, refusal))
    }
}

fn seed(input: &str) -> Result<Option<u64>, Refusal> {
    match text::clean(input).to_lowercase().as_str() {
        "" | NO_SEED => Ok(None),
        _ => rng::parse_seed(input).map(Some),
    }
}
