//! The fields of each form, and what they hold when it opens.

use strum::VariantArray;

use crate::app::setup::{PigSetup, Seeding, Setup};
use crate::app::step::Step;
use crate::game::Player;
use crate::game::pig::USUAL_HOLD;
use crate::game::takeaway::{Last, Rules};
use crate::opponent::{Bot, Opponent, Strategy};
use crate::rng::RngKind;

pub(super) const NO_SEED: &str = "random";

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Field {
    #[strum(transparent)]
    Text(Text),
    #[strum(transparent)]
    Choice(Choice),
}

/// The fields that are typed in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
pub enum Text {
    Turns,
    #[strum(to_string = "Hold at")]
    Hold,
    Seed,
    Heaps,
    Take,
    Goal,
}

/// The fields that the arrows switch.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Choice {
    #[strum(to_string = "Opponent")]
    Bot,
    #[strum(to_string = "Opponent")]
    Strategy,
    #[strum(to_string = "First move")]
    First,
    #[strum(to_string = "Last move")]
    Last,
    Dice,
    Exact,
}

/// The value of each [`Choice`]. A form reads only those that it shows.
#[derive(Debug, Clone, Copy)]
pub struct Choices {
    pub bot: Opponent<Bot>,
    pub strategy: Opponent<Strategy>,
    pub first: Player,
    pub last: Last,
    pub dice: RngKind,
    pub shows_exact: bool,
}

impl Choices {
    pub(super) fn of(setup: Setup) -> Self {
        let unused = Self {
            bot: Opponent::Human,
            strategy: Opponent::Human,
            first: Player::One,
            last: Last::Loses,
            dice: RngKind::Fast,
            shows_exact: true,
        };
        match setup {
            Setup::Takeaway(setup) => {
                Self { bot: setup.opponent, first: setup.first, last: setup.rules.last, ..unused }
            }
            Setup::Simulation(setup) => {
                Self { dice: setup.seeding.kind(), shows_exact: setup.shows_exact, ..unused }
            }
            Setup::Pig(setup) => Self { strategy: setup.opponent, first: setup.first, ..unused },
        }
    }

    pub(super) fn changed(mut self, choice: Choice, step: Step, rules: Rules) -> Self {
        match choice {
            Choice::Bot => self.bot = step.cycle(self.bot, &Opponent::fitting(rules)),
            Choice::Strategy => self.strategy = step.cycle(self.strategy, &Opponent::in_pig()),
            Choice::First => self.first = self.first.other(),
            Choice::Last => self.last = step.cycle(self.last, Last::VARIANTS),
            Choice::Dice => self.dice = step.cycle(self.dice, RngKind::VARIANTS),
            Choice::Exact => self.shows_exact = !self.shows_exact,
        }
        self
    }
}

/// A form's fields, from the top.
pub(super) fn listed(setup: Setup, choices: Choices) -> Vec<Field> {
    use Field::{Choice as Switch, Text as Type};
    match setup {
        Setup::Takeaway(_) => vec![
            Switch(Choice::Bot),
            Switch(Choice::First),
            Type(Text::Heaps),
            Type(Text::Take),
            Switch(Choice::Last),
            Type(Text::Seed),
        ],
        Setup::Simulation(_) => {
            vec![
                Type(Text::Turns),
                Type(Text::Hold),
                Type(Text::Seed),
                Switch(Choice::Dice),
                Switch(Choice::Exact),
            ]
        }
        Setup::Pig(_) => {
            let mut fields = vec![Switch(Choice::Strategy)];
            if let Opponent::Computer(Strategy::HoldAt(_)) = choices.strategy {
                fields.push(Type(Text::Hold));
            }
            fields.extend([Switch(Choice::First), Type(Text::Goal), Type(Text::Seed)]);
            fields
        }
    }
}

/// What a form's text fields say when it opens.
pub(super) fn texts(setup: Setup) -> [(Text, String); 3] {
    let seed = |seed: Option<u64>| seed.map_or(NO_SEED.to_owned(), |seed| seed.to_string());
    match setup {
        Setup::Takeaway(setup) => [
            (Text::Heaps, setup.rules.heaps.to_string()),
            (Text::Take, setup.rules.amounts.to_string()),
            (Text::Seed, seed(setup.seed)),
        ],
        Setup::Simulation(setup) => {
            let given = match setup.seeding {
                Seeding::Given(dice) => Some(dice.seed()),
                Seeding::Drawn(_) => None,
            };
            [
                (Text::Turns, setup.turns.to_string()),
                (Text::Hold, setup.hold.to_string()),
                (Text::Seed, seed(given)),
            ]
        }
        Setup::Pig(setup @ PigSetup { opponent, .. }) => {
            let hold = match opponent {
                Opponent::Computer(Strategy::HoldAt(hold)) => hold,
                _ => USUAL_HOLD,
            };
            [
                (Text::Hold, hold.to_string()),
                (Text::Goal, setup.goal.to_string()),
                (Text::Seed, seed(setup.seed)),
            ]
        }
    }
}
