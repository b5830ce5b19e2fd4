//! A game of Pig as it is set.

use super::exercise::{Exercise, Variant};
use crate::check::assignment::{Assignment, Handout};
use crate::check::judge::pig_rules;
use crate::games::dice::FairRng;
use crate::games::opponent::{Opponent, Strategy};
use crate::games::rules::Player;
use crate::games::rules::pig::{Choice, Die, Event, Game};
use crate::games::solve::pig::Solution;

/// Of a longer sample, only the first turns and the last are shown.
const TURNS_AT_EACH_END: usize = 2;

pub fn of(exercise: &Exercise) -> Handout {
    let (holder, numbers) =
        (exercise.holder(), "Print each roll, and after each turn its total and the new score.");
    let task = match exercise.variant {
        Variant::Turn => format!(
            "{} Write a program that plays one such turn. It may first ask for the score so far.",
            holder.in_words()
        ),
        Variant::Solo => format!(
            "{} Write a program in which one such player plays to the goal.",
            holder.in_words()
        ),
        Variant::Duel => {
            format!("{} Write a program in which two such players take turns.", holder.in_words())
        }
        Variant::Game => {
            let against = match exercise.opponent {
                None => "another person, or a computer that holds when you choose".to_owned(),
                Some(Opponent::Human) => "another person".to_owned(),
                Some(Opponent::Computer(it)) => {
                    format!("a computer that {}, and holds as soon as that wins", it.in_words())
                }
            };
            let first = match exercise.first {
                Some(Player::One) => " The person goes first.",
                Some(Player::Two) => " The computer goes first.",
                None => "",
            };
            format!(
                "Write a program in which a person plays against {against}.{first} Ask a person whether to roll or to hold."
            )
        }
    };
    Handout {
        title: exercise.name().to_owned(),
        rules: format!("{}\n\n{task} {numbers}", pig_rules::in_words(exercise.goal)),
        sample: sample(exercise),
        warnings: Vec::new(),
    }
}

fn sample(exercise: &Exercise) -> String {
    let (holder, variant) = (exercise.holder(), exercise.variant);
    let (solution, mut rng) = (Solution::new(holder.goal), FairRng::new(1, 0));
    let is_alone = matches!(variant, Variant::Turn | Variant::Solo);
    let has_a_computer = variant == Variant::Game && exercise.opponent != Some(Opponent::Human);
    let name = |side| match (side, has_a_computer) {
        (Player::One, true) => "Player",
        (Player::Two, true) => "Computer",
        (Player::One, false) => "Player 1",
        (Player::Two, false) => "Player 2",
    };
    let (mut game, mut turns) =
        (Game::new(holder.goal, exercise.first.unwrap_or(Player::One)), Vec::new());
    while game.winner().is_none() && (variant != Variant::Turn || turns.is_empty()) {
        let start = game.state();
        let is_a_person =
            variant == Variant::Game && (!has_a_computer || start.mover == Player::One);
        let strategy =
            exercise.strategy().filter(|_| !is_a_person).unwrap_or(Strategy::HoldAt(holder.hold));
        let plan = strategy.plan(&solution, start.position.mine, start.position.theirs);
        let mut turn =
            if is_alone { String::new() } else { format!("{}'s turn.\n", name(start.mover)) };
        while game.state().mover == start.mover {
            let (total, die) =
                (game.state().position.turn_total, Die::from_remainder(rng.below(6)));
            let holds = plan(total) == Choice::Hold;
            if is_a_person && total > 0 {
                turn += &format!(
                    "Turn total: {total}. Roll or hold (r/h)? {}\n",
                    if holds { 'h' } else { 'r' }
                );
            }
            turn.extend((!holds).then(|| format!("Roll: {}\n", die.pips())));
            let _ = game.play(if holds { Event::Held } else { Event::Rolled(die) });
        }
        let score = game.state().score(start.mover);
        turns.push(format!(
            "{turn}Turn total: {}\nNew score: {score}\n",
            score - start.position.mine
        ));
        if is_alone {
            // The other seat is empty, and so loses each of its turns.
            let _ = game.play(Event::Rolled(Die::PIG));
        }
    }
    if turns.len() > 2 * TURNS_AT_EACH_END {
        turns.splice(TURNS_AT_EACH_END..turns.len() - TURNS_AT_EACH_END, ["...\n".to_owned()]);
    }
    turns.extend(
        game.winner().filter(|_| !is_alone).map(|winner| format!("{} wins.\n", name(winner))),
    );
    turns.concat()
}
