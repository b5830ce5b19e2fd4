//! A take-away game as it is set.

use super::exercise::Exercise;
use super::limit::Limit;
use crate::check::assignment::{Handout, ONLY_A_WARNING};
use crate::check::checklist::Check;
use crate::games::dice::FairRng;
use crate::games::opponent::{Bot, Opponent};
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
    let limit = |limit: Limit| {
        let last = if limit == Limit::Half { " The last one is taken alone." } else { "" };
        format!("Each move takes {}.{last}", limit.in_words())
    };
    let common = [
        rules.start.map_or(open("the size of the pile"), |start| {
            format!("The pile starts with {}.", game.sticks(start))
        }),
        rules.limit.map_or(open("the most that a move may take"), limit),
        rules.last.map_or(open(&format!("whether the last {noun} wins or loses")), |last| {
            format!("Whoever takes the last {noun} {last}.")
        }),
    ];
    let first = match rules.first.or(game.is_classic().then_some(Player::One)) {
        Some(Player::One) => "The person goes first.".to_owned(),
        Some(Player::Two) => "The computer goes first.".to_owned(),
        None => open("who goes first"),
    };
    let (sides, own, printed) = match game.opponent_under(rules.or_usual()).map(Opponent::computer)
    {
        Ok(None) => ("two people", Vec::new(), "whose turn it is, and the pile as a number"),
        bot => {
            let computer = computer(bot.ok().flatten().unwrap_or(Bot::Random));
            (
                "a person and the computer",
                vec![first, computer],
                "the computer's move and the pile as numbers",
            )
        }
    };
    let printing = format!("In each round, print {printed}. At the end, say who won.");
    let items: String =
        common.into_iter().chain(own).chain([printing]).map(|item| format!("\n- {item}")).collect();
    format!("Write a program in which {sides} take turns to remove {noun}s from one pile.\n{items}")
}

fn computer(bot: Bot) -> String {
    match bot {
        Bot::Textbook => "The computer leaves the person the last one whenever it can, and otherwise makes any legal move.".to_owned(),
        Bot::Mirror => "The computer makes each round add up to one more than the largest pick, until it can leave the person the last one.".to_owned(),
        _ => format!("The computer {}", bot.description().to_lowercase()),
    }
}

fn sample(exercise: &Exercise) -> Option<String> {
    let usual = exercise.rules.or_usual();
    let (rules, opponent) = (usual.of_a_game()?, exercise.opponent_under(usual).ok()?);
    let (solution, mut rng) = (Solution::new(rules), FairRng::new(1, 0));
    let (mut game, mut lines) =
        (Game::new(rules, usual.first.unwrap_or(Player::One)), String::new());
    let name = |side: Player| match (opponent, side) {
        (Opponent::Human, _) => format!("Player {}", side as usize + 1),
        (_, Player::One) => "You".to_owned(),
        (_, Player::Two) => "The computer".to_owned(),
    };
    let mut is_the_first_pick = true;
    while game.winner().is_none() {
        let bot = opponent.computer().filter(|_| game.mover() == Player::Two);
        let played @ Move { take, .. } =
            bot.unwrap_or(Bot::Random).choose(&game, &solution, |choices| rng.below(choices))?;
        if bot.is_some() {
            lines += &format!("The computer takes {take}.\n");
        } else {
            let pile = game.heaps().total() as i64;
            let most = usual.limit?.at(pile, None);
            let how = if opponent == Opponent::Human {
                format!("{}, how", name(game.mover()))
            } else {
                "How".to_owned()
            };
            let prompt =
                format!("{} left. {how} many do you take (1-{most})? ", exercise.sticks(pile));
            if std::mem::take(&mut is_the_first_pick) {
                lines += &format!("{prompt}{}\nThat is not allowed.\n", most + 1);
            }
            lines += &format!("{prompt}{take}\n");
        }
        game = game.after(played).ok()?;
    }
    let winner = name(game.winner()?);
    let outcome = if winner == "You" { "You win!".to_owned() } else { format!("{winner} wins.") };
    Some(format!("{lines}{} took the last one. {outcome}\n", name(game.mover().other())))
}
