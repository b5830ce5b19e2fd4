//! 21 matchsticks.

use color_eyre::eyre::Result;

use super::{Computer, Console, is_valid_pick, pick_in, take};
use crate::games::rules::Player;
use crate::games::rules::takeaway::{Game, Rules};
use crate::text;

pub fn run(console: &mut Console, computer: &mut Computer) -> Result<()> {
    console.say(include_str!("../../../assets/classic/21.txt"))?;
    let mut game = Game::new(Rules::TWENTY_ONE, Player::One);
    while game.winner().is_none() {
        round(console, computer, &mut game)?;
    }
    console.say("Remaining Matchsticks Are 0")?;
    console.say(match game.winner() {
        Some(Player::One) => "Computer Picked Last Matchstick\nYOU WON THE GAME",
        _ => "You Picked Last Matchstick\nYOU LOST THE GAME",
    })
}

fn round(console: &mut Console, computer: &mut Computer, game: &mut Game) -> Result<()> {
    console.say(format!("Remaining Matchsticks: {}", game.heaps().total()))?;
    let pick = pick_in(&console.require("Enter number of matchsticks you pick: ")?);
    if !is_valid_pick(game, pick) {
        let choices = text::list(game.legal_moves().map(|legal| legal.take), "or").replace(',', "");
        return console.say(format!("Please Enter a valid choice i.e. {choices}\n"));
    }
    take(game, pick);
    if game.winner().is_none() {
        console.say(format!("You have selected {pick} Matchsticks"))?;
        console.say(format!("Computer Selected {} Matchsticks\n", computer.pick(game)))?;
    }
    Ok(())
}
