//! From a form's fields back to a setup.

use std::str::FromStr;

use super::Form;
use super::fields::NO_SEED;
use super::fields::{Choices, Text};
use crate::app::setup::{PigSetup, Seeding, Setup, SimulationSetup, TakeawaySetup};
use crate::game::takeaway::Rules;
use crate::opponent::{Opponent, Strategy};
use crate::rng;
use crate::text::{self, Refusal};

/// A value, or the field that stands in its way and why.
type Reading<T> = Result<T, (Text, Refusal)>;

impl Form {
    /// The choices as the text fields leave them. An opponent that the rules no longer fit gives
    /// way to the first that they do.
    pub fn choices(&self) -> Choices {
        let mut choices = self.choices;
        let fitting = Opponent::fitting(self.likely_rules());
        if !fitting.contains(&choices.bot) {
            choices.bot = fitting[0];
        }
        if let (Opponent::Computer(Strategy::HoldAt(hold)), Ok(typed)) =
            (&mut choices.strategy, self.parsed(Text::Hold))
        {
            *hold = typed;
        }
        choices
    }

    pub fn read(&self) -> Reading<Setup> {
        let Choices { bot, strategy, first, dice, shows_exact, .. } = self.choices();
        Ok(match self.opened_with {
            Setup::Takeaway(setup) => Setup::Takeaway(TakeawaySetup {
                rules: self.rules()?,
                opponent: bot,
                first,
                seed: self.read_with(Text::Seed, seed)?,
                ..setup
            }),
            Setup::Simulation(_) => Setup::Simulation(SimulationSetup {
                turns: self.parsed(Text::Turns)?,
                hold: self.parsed(Text::Hold)?,
                seeding: self.read_with(Text::Seed, |input| Seeding::parse(dice, given(input)))?,
                shows_exact,
            }),
            Setup::Pig(_) => Setup::Pig(PigSetup {
                opponent: match strategy {
                    Opponent::Computer(Strategy::HoldAt(_)) => {
                        Opponent::Computer(Strategy::HoldAt(self.parsed(Text::Hold)?))
                    }
                    other => other,
                },
                first,
                goal: self.parsed(Text::Goal)?,
                seed: self.read_with(Text::Seed, seed)?,
            }),
        })
    }

    /// The rules as typed or, while they cannot be read, as they were.
    pub fn likely_rules(&self) -> Rules {
        match (self.rules(), self.opened_with) {
            (Ok(rules), _) => rules,
            (Err(_), Setup::Takeaway(setup)) => setup.rules,
            (Err(_), Setup::Simulation(_) | Setup::Pig(_)) => Rules::MARIENBAD,
        }
    }

    fn rules(&self) -> Reading<Rules> {
        let (heaps, amounts) = (self.parsed(Text::Heaps)?, self.parsed(Text::Take)?);
        let rules = Rules { heaps, amounts, last: self.choices.last };
        rules.playable().map_err(|refusal| (Text::Take, refusal))
    }

    pub fn parsed<T: FromStr<Err = Refusal>>(&self, field: Text) -> Reading<T> {
        self.read_with(field, str::parse)
    }

    fn read_with<T>(&self, field: Text, parse: impl Fn(&str) -> Result<T, Refusal>) -> Reading<T> {
        parse(self.text(field)).map_err(|refusal| (field, refusal))
    }
}

fn given(seed: &str) -> Option<&str> {
    Some(text::clean(seed)).filter(|seed| !seed.is_empty() && !seed.eq_ignore_ascii_case(NO_SEED))
}

fn seed(input: &str) -> Result<Option<u64>, Refusal> {
    given(input).map(rng::parse_seed).transpose()
}
