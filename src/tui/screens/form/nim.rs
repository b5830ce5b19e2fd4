//! The form for the rules that a program's Nim must follow. One that is left open is learnt by playing.

use super::fields::Field;
use crate::check::judge::takeaway::{Exercise, Rules};
use crate::games::opponent::{Bot, BotName};
use crate::games::rules::Player;
use crate::games::rules::takeaway::Last;
use crate::text::{self, Refusal};
use crate::tui::keys::step::Step;

pub const FIELDS: &[Field] =
    &[Field::Heaps, Field::Take, Field::Last, Field::First, Field::Opponent];
pub const OPEN: &str = "any";

pub fn text(exercise: Exercise, field: Field) -> Option<String> {
    let given = match field {
        Field::Heaps => exercise.rules.start.map(|start| start.to_string()),
        Field::Take => exercise.rules.most.map(|most| format!("1-{most}")),
        _ => return None,
    };
    Some(given.unwrap_or(OPEN.to_owned()))
}

pub fn read(mut exercise: Exercise, field: Field, typed: &str) -> Result<Exercise, Refusal> {
    let given =
        Some(text::clean(typed)).filter(|it| !it.is_empty() && !it.eq_ignore_ascii_case(OPEN));
    let rules = &mut exercise.rules;
    match field {
        Field::Heaps => rules.start = given.map(|it| Rules::start_of(it.parse()?)).transpose()?,
        Field::Take => rules.most = given.map(|it| Rules::limit_of(it.parse()?)).transpose()?,
        Field::Opponent => return exercise.against(None),
        _ => {}
    }
    Ok(exercise)
}

pub fn switched(mut exercise: Exercise, field: Field, step: Step) -> Exercise {
    let Exercise { rules, opponent, .. } = &mut exercise;
    let bots = [Bot::Random, Bot::Perfect, Bot::Textbook, Bot::Mirror].map(BotName::Bot);
    match field {
        Field::Last => {
            rules.last = step.cycle(rules.last, &[None, Some(Last::Loses), Some(Last::Wins)])
        }
        Field::First => {
            rules.first = step.cycle(rules.first, &[None, Some(Player::One), Some(Player::Two)])
        }
        Field::Opponent => *opponent = step.cycle(*opponent, &bots),
        _ => {}
    }
    exercise
}
