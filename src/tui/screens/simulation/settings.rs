//! How a run of the simulation is set up, and its form.

use strum::VariantArray;

use crate::games::dice::{FairRng, RngKind, SeededRng};
use crate::games::rules::pig::{Hold, USUAL_HOLD};
use crate::sim::{Spec, Turns, USUAL_TURNS};
use crate::text::Refusal;
use crate::tui::screens::form::field::Field;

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

    pub fn rules_in_words(self) -> String {
        format!(
            "Roll a die until the rolls add up to {}, but a 1 loses it all. Watch what {} of such turns score.",
            self.hold,
            if self.turns.get() >= 2_000_000 { "millions" } else { "lots" },
        )
    }

    pub fn fields(self) -> Vec<Field<Self>> {
        let Self { turns, hold, seeding, shows_exact } = self;
        let (seeded, kind) = (move |seeding| Self { seeding, ..self }, seeding.kind());
        vec![
            Field::text("Turns", turns, move |typed| Ok(Self { turns: typed.parse()?, ..self }))
                .hint("How many turns to roll, from 1 to 10^13. 10,000,000, 1e7 and 10M all work."),
            Field::hold(hold, move |hold| Self { hold, ..self }),
            Field::seed(seeding.seed(), move |given| Seeding::parse(kind, given).map(seeded)),
            Field::choice("Dice", kind, move |step| {
                seeded(Seeding::Drawn(step.cycle(kind, RngKind::VARIANTS)))
            })
            .hint(match kind {
                RngKind::Fast => "Fair dice, at billions of turns a second.",
                _ => "rand() % 6 + 1 from that C library, to match a program of your own.",
            }),
            Field::choice("Exact", if shows_exact { "shown" } else { "hidden" }, move |_| Self {
                shows_exact: !shows_exact,
                ..self
            })
            .hint("Hide the exact values to guess them first. In the run, x shows them."),
        ]
    }
}
