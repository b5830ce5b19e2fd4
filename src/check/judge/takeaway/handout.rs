//! A take-away game as it is set.

use super::exercise::{Exercise, picks_in_words};
use crate::check::assignment::{Handout, ONLY_A_WARNING};
use crate::check::checklist::Check;
use crate::games::dice::FairRng;
use crate::games::opponent::Bot;
use crate::games::rules::Player;
use crate::games::rules::takeaway::{Game, Move};
use crate::games::solve::takeaway::Solution;

pub fn of(game: &Exercise) -> Handout {
    Handout {
        title: title(game),
        rules: rules(game),
        sample: sample(game).unwrap_or_default(),
        warnings: vec![
            (Check::Letter, ONLY_A_WARNING),
            (Check::Range, "Ending the game there is only a warning."),
            (Check::Overdraw, "At the last one, losing instead is only a warning."),
        ],
    }
}

fn title(game: &Exercise) -> String {
    game.rules.start.map_or("A take-away game".to_owned(), |start| {
        format!("The game of {}", game.sticks(start))
    })
}

fn rules(game: &Exercise) -> String {
    let (rules, noun) = (game.rules, game.noun);
    let open = |what: &str| format!("It is up to you, as its programmer, to decide {what}.");
    let first = match rules.first.or(game.is_classic().then_some(Player::One)) {
        Some(Player::One) => "The person goes first.".to_owned(),
        Some(Player::Two) => "The computer goes first.".to_owned(),
        None => open("who goes first"),
    };
    let computer = match game.bot(rules.or_usual()) {
        Ok(Bot::Textbook) => "The computer leaves the person the last one whenever it can, and otherwise makes any legal move.".to_owned(),
        Ok(Bot::Mirror) => "The computer makes each round add up to one more than the largest pick, until it can leave the person the last one.".to_owned(),
        bot => format!("The computer {}", bot.unwrap_or(Bot::Random).description().to_lowercase()),
    };
    let items = [
        rules.start.map_or(open("the size of the pile"), |start| format!("The pile starts with {}.", game.sticks(start))),
        rules.most.map_or(open("the most that a move may take"), |most| format!("Each move takes {}.", picks_in_words(most))),
        rules.last.map_or(open(&format!("whether the last {noun} wins or loses")), |last| format!("Whoever takes the last {noun} {last}.")),
        first,
        computer,
        "In each round, print the computer's move and the pile as numbers. At the end, say who won.".to_owned(),
    ];
    let items = items.map(|item| format!("- {item}")).join("\n");
    format!(
        "Write a program in which a person and the computer take turns to remove {noun}s from one pile.\n\n{items}"
    )
}

fn sample(exercise: &Exercise) -> Option<String> {
    let usual = exercise.rules.or_usual();
    let (rules, bot, most) = (usual.of_a_game()?, exercise.bot(usual).ok()?, usual.most?);
    let (solution, mut rng) = (Solution::new(rules), FairRng::new(1, 0));
    let (mut game, mut lines) =
        (Game::new(rules, usual.first.unwrap_or(Player::One)), String::new());
    let mut too_many = Some(most + 1);
    while game.winner().is_none() {
        let player = if game.mover() == Player::One { Bot::Random } else { bot };
        let played @ Move { take, .. } =
            player.choose(&game, &solution, |choices| rng.below(choices))?;
        if game.mover() == Player::One {
            let prompt = format!(
                "{} left. How many do you take (1-{most})? ",
                exercise.sticks(game.heaps().total() as i64)
            );
            lines.extend(
                too_many.take().map(|pick| format!("{prompt}{pick}\nThat is not allowed.\n")),
            );
            lines += &format!("{prompt}{take}\n");
        } else {
            lines += &format!("The computer takes {take}.\n");
        }
        game = game.after(played).ok()?;
    }
    let who = if game.mover() == Player::Two { "You" } else { "The computer" };
    let outcome = if game.winner()? == Player::One { "You win!" } else { "The computer wins." };
    Some(format!("{lines}{who} took the last one. {outcome}\n"))
}
