//! The three exercises, line by line, as their C and C++ programs print them.

mod console;
mod pig;
mod twenty_one;
mod twenty_three;

use std::io::{self, Write};

use color_eyre::eyre::Result;

use self::console::Console;
use super::args::{Classic, Exercise};
use super::values::of_flag;
use crate::games::dice::{CRand, SeededRng};
use crate::games::opponent::Bot;
use crate::games::rules::pig::USUAL_HOLD;
use crate::games::rules::takeaway::{Game, Move, Rules};
use crate::games::solve::takeaway::Solution;
use crate::text::{self, Refusal};

pub fn run(Classic { exercise, seed: given, rng, opponent, hold, no_echo }: Classic) -> Result<()> {
    if exercise == Exercise::Pig && opponent.is_some() {
        return Err(Refusal::new(
            "--opponent: the Pig simulation has none; it goes with 23 and 21",
        )
        .into());
    }
    if exercise != Exercise::Pig && hold.is_some() {
        return Err(Refusal::new("--hold: only Pig has a hold value").into());
    }
    let seed = match given {
        Some(seed) => rng.parse_seed(&seed).map_err(of_flag("seed"))?,
        None => {
            let seed = super::seeds()?.short_seed();
            let _ = writeln!(io::stderr(), "seed {seed}");
            seed
        }
    };
    let console = &mut Console::new(!no_echo);
    let computer = |usual: Bot, rules: Rules| -> Result<Computer> {
        let bot = opponent.map_or(Ok(usual), |named| named.under(rules))?;
        Ok(Computer { bot, solution: Solution::new(rules), rand: CRand::new(rng, seed) })
    };
    match exercise {
        Exercise::TwentyThree => {
            twenty_three::run(console, &mut computer(Bot::Textbook, Rules::TWENTY_THREE)?)
        }
        Exercise::TwentyOne => {
            twenty_one::run(console, &mut computer(Bot::Perfect, Rules::TWENTY_ONE)?)
        }
        Exercise::Pig => pig::run(console, hold.unwrap_or(USUAL_HOLD), SeededRng::C(rng, seed)),
    }
}

struct Computer {
    bot: Bot,
    solution: Solution,
    rand: CRand,
}

impl Computer {
    /// Plays a move and returns how many it took. A random pick is `rand() % n + 1`.
    fn pick(&mut self, game: &mut Game) -> usize {
        let reply = self.bot.choose(game, &self.solution, |choices| self.rand.rand() % choices);
        reply.map_or(0, |reply| take(game, reply.take))
    }
}

/// What an answer asks to take. Anything that is not a number asks for 0, which is never valid.
fn pick_in(answer: &str) -> usize {
    text::whole(answer, 0..=u16::MAX.into()).map_or(0, |pick| pick as usize)
}

fn is_valid_pick(game: &Game, pick: usize) -> bool {
    game.check(Move { heap: 0, take: pick }).is_ok()
}

fn take(game: &mut Game, pick: usize) -> usize {
    game.after(Move { heap: 0, take: pick }).map_or(0, |next| {
        *game = next;
        pick
    })
}
