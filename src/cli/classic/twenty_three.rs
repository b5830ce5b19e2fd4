//! The game of 23. As the exercise asks, a function that returns a Boolean validates each pick,
//! and every loop ends by its condition.

use color_eyre::eyre::Result;

use super::{Computer, Console, is_valid_pick, pick_in, take};
use crate::games::rules::Player;
use crate::games::rules::takeaway::{Game, Rules};
use crate::text;

pub fn run(console: &mut Console, computer: &mut Computer) -> Result<()> {
    console.say(include_str!("../../../assets/classic/23.txt"))?;
    while wants_to_play(console)? {
        match play(console, computer)? {
            Player::One => console.say("THE HUMAN WINS!!!")?,
            Player::Two => console.say("THE COMPUTER WINS!!!")?,
        }
    }
    Ok(())
}

/// The end of input counts as no.
fn wants_to_play(console: &mut Console) -> Result<bool> {
    let mut decision = None;
    while decision.is_none() {
        let answer = console.ask("Would you like to play 23? (y/n) ")?;
        decision = answer.map_or(Some(false), |answer| text::yes_or_no(&answer));
    }
    Ok(decision == Some(true))
}

fn play(console: &mut Console, computer: &mut Computer) -> Result<Player> {
    let mut game = Game::new(Rules::TWENTY_THREE, Player::One);
    while game.winner().is_none() {
        let left = game.heaps().total();
        console.say(format!("{left} toothpicks left"))?;
        match game.mover() {
            Player::One => human_turn(console, &mut game)?,
            // The exercise's sample run does not announce the pick that loses by force.
            Player::Two if left == 1 => _ = computer.pick(&mut game),
            Player::Two => {
                console.say(format!("The computer picks {}", computer.pick(&mut game)))?
            }
        }
    }
    // Whoever did not take the last one.
    Ok(game.mover())
}

/// After an invalid pick, it is still the human's turn.
fn human_turn(console: &mut Console, game: &mut Game) -> Result<()> {
    let pick = pick_in(&console.require("How many will you choose? (1, 2 or 3): ")?);
    if is_valid_pick(game, pick) {
        take(game, pick);
        Ok(())
    } else {
        console.say("Your pick was not valid")
    }
}
