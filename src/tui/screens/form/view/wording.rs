//! What a form's values are called, and what each field is for.

use crate::check::judge::takeaway::Exercise;
use crate::games::dice::RngKind;
use crate::games::opponent::{Bot, BotName, Opponent, Strategy};
use crate::tui::screens::form::{Field, Form, Settings, nim};
use crate::tui::screens::setup::Setup;
use crate::tui::screens::words::{self, Names};

pub fn value(form: &Form, field: Field) -> String {
    let typed = || form.input(field).map(ToString::to_string).unwrap_or_default();
    let setup = match form.read().0 {
        Settings::Game(setup) => setup,
        Settings::Nim(exercise) => return nim_choice(exercise, field).unwrap_or_else(typed),
    };
    match (setup, field) {
        (Setup::Takeaway(game), Field::Opponent) => words::bot(game.opponent, game.rules),
        (Setup::Takeaway(game), Field::First) => {
            Names::of(&game.opponent).name(game.first).to_lowercase()
        }
        (Setup::Takeaway(game), Field::Last) => game.rules.last.to_string(),
        (Setup::Simulation(run), Field::Dice) => run.seeding.kind().to_string(),
        (Setup::Simulation(run), Field::Exact) => {
            if run.shows_exact { "shown" } else { "hidden" }.to_owned()
        }
        (Setup::Pig(game), Field::Opponent) => match game.opponent {
            Opponent::Computer(strategy) => {
                strategy.level().map_or(strategy.in_words(), |level| level.to_string())
            }
            Opponent::Human => words::strategy(game.opponent),
        },
        (Setup::Pig(game), Field::First) => {
            Names::of(&game.opponent).name(game.first).to_lowercase()
        }
        _ => typed(),
    }
}

fn nim_choice(exercise: Exercise, field: Field) -> Option<String> {
    let given = match field {
        Field::Last => exercise.rules.last.map(|last| last.to_string()),
        Field::First => exercise.rules.first.map(|first| first.to_string()),
        Field::Opponent => match exercise.opponent {
            BotName::Bot(bot) if bot != Bot::Random => Some(bot.to_string()),
            _ => None,
        },
        _ => return None,
    };
    Some(given.unwrap_or(nim::OPEN.to_owned()))
}

pub fn hint(form: &Form) -> &'static str {
    const SECOND_PERSON: &str = "Two of you, at this keyboard.";
    let Settings::Game(setup) = form.read().0 else {
        return match form.focus {
            Field::Heaps => {
                "The pile that it must start from, such as 31. With any, that is learnt by playing."
            }
            Field::Take => "What a move may take, such as 1-3.",
            Field::Last => "What becomes of whoever takes the last stick.",
            Field::First => "Who must start.",
            _ => "The rule that its computer must follow.",
        };
    };
    match (form.focus, setup) {
        (Field::Turns, _) => {
            "How many turns to roll, from 1 to 10^13. 10,000,000, 1e7 and 10M all work."
        }
        (Field::Hold, _) => "The turn total at which to stop rolling, from 1 to 100.",
        (Field::Seed, _) => "A number here gives the same dice and the same picks again.",
        (Field::Heaps, _) => "1 to 5 sizes, such as 23 or 1,3,5,7, with at most 100 sticks in all.",
        (Field::Take, _) => "What a move may take: any, a range like 1-3, or a list like 1,3,4.",
        (Field::Goal, _) => "The score that wins, from 2 to 200.",
        (Field::Dice, Setup::Simulation(run)) if run.seeding.kind() == RngKind::Fast => {
            "Fair dice, at billions of turns a second."
        }
        (Field::Dice, _) => "rand() % 6 + 1 from that C library, to match a program of your own.",
        (Field::Opponent, Setup::Takeaway(game)) => {
            game.opponent.computer().map_or(SECOND_PERSON, Bot::description)
        }
        (Field::Opponent, Setup::Pig(game)) => {
            game.opponent.computer().map_or(SECOND_PERSON, Strategy::description)
        }
        (Field::Opponent, Setup::Simulation(_)) => "",
        (Field::Exact, _) => "Hide the exact values to guess them first. In the run, x shows them.",
        (Field::First, _) => "Who starts.",
        (Field::Last, _) => "What becomes of whoever makes the last move.",
    }
}
