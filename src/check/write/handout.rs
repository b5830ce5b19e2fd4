//! The assignment as Markdown, from the same value that is enforced.

use std::collections::BTreeMap;

use crate::check::checklist::Check;
use crate::check::exercise::Exercise;
use crate::check::judge::{pig, takeaway};
use crate::check::report::{Line, Marking};
use crate::games::dice::{CLibrary, CRand, FairRng};
use crate::games::opponent::Bot;
use crate::games::rules::Player;
use crate::games::rules::pig::finish_turn;
use crate::games::rules::takeaway::{Game, Move};
use crate::games::solve::takeaway::Solution;
use crate::text::counted;

const SAMPLE_TURNS: u32 = 100_000;

/// `command` is what a student types to check a program, but for the program's name.
pub fn handout(exercise: &Exercise, marking: &Marking, command: &str) -> String {
    let (title, rules, sample) = match exercise {
        Exercise::Takeaway(game) => {
            (game_title(game), game_rules(game), sample_game(game).unwrap_or_default())
        }
        Exercise::Pig(pig) => {
            (format!("Pig: holding at {}", pig.hold), pig_rules(pig), sample_table(pig))
        }
    };
    let item = |Line { check, words, points, .. }| {
        let remark = match (check, exercise) {
            _ if marking.strict => "",
            (Check::Letter | Check::Fractions, _) => " Missing this is only a warning.",
            (Check::Range, Exercise::Takeaway(_)) => " Ending the game there is only a warning.",
            (Check::Overdraw, _) => " At the last one, losing instead is only a warning.",
            _ => "",
        };
        Some(format!("- {words} ({}){remark}\n", counted(points?.into(), "point")))
    };
    let listed: String = marking.lines(exercise.checklist()).into_iter().filter_map(item).collect();
    let table = match exercise {
        Exercise::Pig(_) => " The table earns its points only if the turns are really played.",
        Exercise::Takeaway(_) => "",
    };
    format!(
        "# {title}\n\n{rules}\n\n## What will be checked\n\n{listed}\n\
         The score is out of 100. A fault that keeps other lines from being tried costs their points too.{table}\n\n## A sample run\n\n\
         Your own words may differ.\n\n```text\n{sample}```\n\n## Check it yourself\n\n```sh\n{command} YOUR_PROGRAM\n```\n"
    )
}

fn game_title(game: &takeaway::Exercise) -> String {
    game.rules.start.map_or("A take-away game".to_owned(), |start| {
        format!("The game of {}", game.sticks(start))
    })
}

fn game_rules(game: &takeaway::Exercise) -> String {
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
        rules.most.map_or(open("the most that a move may take"), |most| format!("Each move takes {}.", takeaway::picks_in_words(most))),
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

fn sample_game(exercise: &takeaway::Exercise) -> Option<String> {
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

fn pig_rules(pig: &pig::Exercise) -> String {
    let seed = pig.seed.map(|(library, seed)| format!(" Call `srand({seed})` once, and roll with `rand() % 6 + 1`. The digits below are those of {library}."));
    format!(
        "In a turn of Pig, you roll one die again and again, and add up the rolls. A 1 ends the turn with a score of 0. \
         Otherwise you hold as soon as the total is {} or more, and score that total.\n\n\
         Write a program that asks how many turns to play, plays them, and prints each score with the share of the turns that ended on it.{}",
        pig.hold,
        seed.unwrap_or_default()
    )
}

fn sample_table(pig: &pig::Exercise) -> String {
    let (library, seed) = pig.seed.unwrap_or((CLibrary::Glibc, 1));
    let (mut rand, mut counts) = (CRand::new(library, seed), BTreeMap::<usize, u32>::new());
    for _ in 0..SAMPLE_TURNS {
        *counts.entry(finish_turn(0, pig.hold, || rand.die())).or_default() += 1;
    }
    let row = |(score, count): (usize, u32)| {
        format!("{score}\t{:.6}\n", f64::from(count) / f64::from(SAMPLE_TURNS))
    };
    format!(
        "How many turns? {SAMPLE_TURNS}\nScore\tEstimated Probability\n{}",
        counts.into_iter().map(row).collect::<String>()
    )
}
