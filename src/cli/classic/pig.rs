//! Pig's hold-at-20 simulation, or hold-at-K.

use color_eyre::eyre::Result;

use super::Console;
use crate::cli::simulate;
use crate::games::dice::SeededRng;
use crate::games::rules::pig::Hold;
use crate::sim::{Spec, Threads, Turns};

pub fn run(console: &mut Console, hold: Hold, dice: SeededRng) -> Result<()> {
    let spec = Spec { turns: ask_turns(console, hold)?, hold, dice };
    let results = simulate::flat_out(spec, Threads::clamped(1))?;
    console.say("Score\tEstimated Probability")?;
    for row in results.rows.iter().filter(|row| row.count > 0) {
        console.say(format!("{}\t{:.6}", row.score, row.estimate.value))?;
    }
    Ok(())
}

fn ask_turns(console: &mut Console, hold: Hold) -> Result<Turns> {
    let prompt = format!("Number of hold-at-{hold} turn simulations? ");
    let mut answer = console.require(&prompt)?;
    loop {
        match answer.parse() {
            Ok(turns) => return Ok(turns),
            Err(_) => answer = console.require(&format!("Invalid input. {prompt}"))?,
        }
    }
}
