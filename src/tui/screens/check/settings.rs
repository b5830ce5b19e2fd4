//! The form for the rules that a program's Nim must follow. One that is left open is learnt by playing.

use crate::check::judge::takeaway::{Exercise, Limit, Rules};
use crate::games::opponent::{Bot, BotName, Opponent};
use crate::games::rules::Player;
use crate::games::rules::takeaway::Last;
use crate::tui::screens::form::field::{Field, given};

const OPEN: &str = "any";
const BOTS: [Bot; 4] = [Bot::Random, Bot::Perfect, Bot::Textbook, Bot::Mirror];

pub fn fields(nim: Exercise) -> Vec<Field<Exercise>> {
    fn shown(rule: Option<impl ToString>) -> String {
        rule.map_or(OPEN.to_owned(), |rule| rule.to_string())
    }
    let (rules, with) = (nim.rules, move |rules| Exercise { rules, ..nim });
    let computers = BOTS.map(|bot| Opponent::Computer(BotName::Bot(bot)));
    let all = computers.into_iter().chain([Opponent::Human]);
    let opponents = Vec::from_iter(all.filter(|&it| nim.against(Some(it)).is_ok()));
    let opponent =
        nim.opponent_under(rules.or_usual()).ok().filter(|_| nim.opponent != computers[0]);

    vec![
        Field::text("Pile", shown(rules.start), move |typed| {
            let start = given(typed, OPEN).map(|pile| Rules::start_of(pile.parse()?));
            Ok(with(Rules { start: start.transpose()?, ..rules }))
        })
        .hint("The pile that it must start from, such as 31. With any, that is learnt by playing."),
        Field::text("Take", shown(rules.limit.and_then(Limit::amounts)), move |typed| {
            let limit = given(typed, OPEN).map(|take| Limit::of(take.parse()?));
            with(Rules { limit: limit.transpose()?, ..rules }).against(None)
        })
        .hint("What a move may take, such as 1-3, or half."),
        Field::choice("Last move", shown(rules.last), move |step| {
            with(Rules {
                last: step.cycle(rules.last, &[None, Some(Last::Loses), Some(Last::Wins)]),
                ..rules
            })
        })
        .hint("What becomes of whoever takes the last stick."),
        Field::choice("First move", shown(rules.first), move |step| {
            with(Rules {
                first: step.cycle(rules.first, &[None, Some(Player::One), Some(Player::Two)]),
                ..rules
            })
        })
        .hint("Who must start."),
        Field::choice("Opponent", shown(opponent), move |step| Exercise {
            opponent: step.cycle(nim.opponent, &opponents),
            ..nim
        })
        .hint("The rule that its computer must follow, or human for two people."),
    ]
}
