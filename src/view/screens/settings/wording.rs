//! What a form's values are called, and what each field is for.

use crate::app::screens::form::{Choice, Field, Form, Text};
use crate::app::setup::Setup;
use crate::opponent::Opponent;
use crate::rng::RngKind;
use crate::view::words::{self, Names};

pub fn value(form: &Form, field: Field) -> String {
    let choices = form.choices();
    let names = match form.opened_with {
        Setup::Pig(_) => Names::of(&choices.strategy),
        Setup::Takeaway(_) | Setup::Simulation(_) => Names::of(&choices.bot),
    };
    match field {
        Field::Text(text) => form.text(text).to_owned(),
        Field::Choice(Choice::Bot) => words::bot(choices.bot, form.likely_rules()),
        Field::Choice(Choice::Strategy) => match choices.strategy {
            Opponent::Computer(strategy) => {
                strategy.level().map_or(strategy.in_words(), |level| level.to_string())
            }
            person @ Opponent::Human => words::strategy(person),
        },
        Field::Choice(Choice::First) => names.name(choices.first).to_lowercase(),
        Field::Choice(Choice::Last) => choices.last.to_string(),
        Field::Choice(Choice::Dice) => choices.dice.to_string(),
        Field::Choice(Choice::Exact) => {
            if choices.shows_exact { "shown" } else { "hidden" }.to_owned()
        }
    }
}

pub fn hint(form: &Form) -> &'static str {
    const SECOND_PERSON: &str = "Two of you, at this keyboard.";
    let choices = form.choices();
    match form.focus {
        Field::Text(Text::Turns) => {
            "How many turns to roll, from 1 to 10^13. 10,000,000, 1e7 and 10M all work."
        }
        Field::Text(Text::Hold) => "The turn total at which to stop rolling, from 1 to 100.",
        Field::Text(Text::Seed) => "A number here gives the same dice and the same picks again.",
        Field::Text(Text::Heaps) => {
            "1 to 5 sizes, such as 23 or 1,3,5,7, with at most 100 sticks in all."
        }
        Field::Text(Text::Take) => {
            "What a move may take: any, a range like 1-3, or a list like 1,3,4."
        }
        Field::Text(Text::Goal) => "The score that wins, from 2 to 200.",
        Field::Choice(Choice::Dice) if choices.dice == RngKind::Fast => {
            "Fair dice, at billions of turns a second."
        }
        Field::Choice(Choice::Dice) => {
            "rand() % 6 + 1 from that C library, to match a program of your own."
        }
        Field::Choice(Choice::Bot) => match choices.bot {
            Opponent::Computer(bot) => bot.description(),
            Opponent::Human => SECOND_PERSON,
        },
        Field::Choice(Choice::Strategy) => match choices.strategy {
            Opponent::Computer(strategy) => strategy.description(),
            Opponent::Human => SECOND_PERSON,
        },
        Field::Choice(Choice::Exact) => {
            "Hide the exact values to guess them first. In the run, x shows them."
        }
        Field::Choice(Choice::First) => "Who starts.",
        Field::Choice(Choice::Last) => "What becomes of whoever makes the last move.",
    }
}
