//! Pig's hold-at-20 simulation.

use color_eyre::eyre::Result;

use super::Console;
use crate::cli::simulate;
use crate::game::pig::USUAL_HOLD;
use crate::rng::SeededRng;
use crate::sim::{Spec, Threads, Turns};

const PROMPT: &str = "Number of hold-at-20 turn simulations? ";

pub fn run(console: &mut Console, dice: SeededRng) -> Result<()> {
    let spec = Spec { turns: ask_turns(console)?, hold: USUAL_HOLD, dice };
    let results = simulate::flat_out(spec, Threads::clamped(1))?;
    console.say("Score\tEstimated Probability")?;
    for row in results.rows.iter().filter(|row| row.count > 0) {
        console.say(format!("{}\t{:.6}", row.score, row.estimate.value))?;
    }
    Ok(())
}

fn ask_turns(console: &mut Console) -> Result<Turns> {
    let mut answer = console.require(PROMPT)?;
    loop {
        match answer.parse() {
            Ok(turns) => return Ok(turns),
            Err(_) => answer = console.require(&format!("Invalid input. {PROMPT}"))?,
        }
    }
}
