//! How a game of Pig is set up, and its form.

use crate::games::dice::parse_seed;
use crate::games::opponent::Opponent;
use crate::games::opponent::pig::Strategy;
use crate::games::rules::Player;
use crate::games::rules::pig::{Goal, USUAL_GOAL, USUAL_HOLD};
use crate::tui::screens::form::field::{self, Field};
use crate::tui::screens::words;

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

    pub fn title(self) -> String {
        format!("Pig to {}", self.goal)
    }

    pub fn rules_in_words(self) -> String {
        format!(
            "Roll as often as you dare, and hold to bank the total. A 1 loses it and ends your turn. The first to {} wins.",
            self.goal
        )
    }

    pub fn fields(self) -> Vec<Field<Self>> {
        let Self { goal, opponent, first, seed } = self;
        let against = move |opponent| Self { opponent, ..self };
        let name = match opponent {
            Opponent::Computer(strategy) => {
                strategy.level().map_or(strategy.in_words(), |level| level.to_string())
            }
            Opponent::Human => words::strategy(opponent),
        };
        let rival = Field::choice("Opponent", name, move |step| {
            against(step.cycle(opponent, &Opponent::in_pig()))
        })
        .hint(opponent.computer().map_or(field::SECOND_PERSON, Strategy::description))
        .resetting(field::HOLD);
        let hold = opponent.computer().and_then(Strategy::hold).map(|hold| {
            Field::hold(hold, move |hold| against(Opponent::Computer(Strategy::HoldAt(hold))))
        });
        let others = [
            Field::first_move(&opponent, first, Self { first: first.other(), ..self }),
            Field::text("Goal", goal, move |typed| Ok(Self { goal: typed.parse()?, ..self }))
                .hint("The score that wins, from 2 to 200."),
            Field::seed(seed, move |given| {
                Ok(Self { seed: given.map(parse_seed).transpose()?, ..self })
            }),
        ];
        [rival].into_iter().chain(hold).chain(others).collect()
    }
}
