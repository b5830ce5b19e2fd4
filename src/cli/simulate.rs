//! A simulation that runs flat out and is printed.

use std::time::{Duration, Instant};

use color_eyre::eyre::Result;
use serde_json::json;

use super::args::Format;
use super::progress;
use crate::sim::{BAND_95, Engine, Estimate, Results, Row, Spec, Threads};
use crate::text::{counted, grouped, signed};
use crate::tui::runtime::Interruptions;

/// A long run shows a progress bar, if standard error is a terminal.
pub fn flat_out(spec: Spec, threads: Threads) -> Result<Results> {
    const SLICE: Duration = Duration::from_millis(100);
    const LONG: Duration = Duration::from_millis(400);
    // Without a bar to clear, a signal can take its usual course.
    let interruptions = progress::is_seen().then(Interruptions::watch).transpose()?;
    let bar = progress::bar(spec.turns.get(), "{human_pos} of {human_len} turns, {eta} left")?;
    let mut engine = Engine::new(spec, threads);
    while !engine.is_finished() && !interruptions.as_ref().is_some_and(Interruptions::have_come) {
        engine.advance(spec.turns.get(), Instant::now() + SLICE);
        if bar.elapsed() > LONG {
            bar.set_position(engine.done());
        }
    }
    Ok(Results::new(spec, engine.tally()))
}

pub fn formatted(results: &Results, format: Format) -> String {
    match format {
        Format::Table => table(results),
        Format::Csv => results.csv(),
        Format::Json => json(results),
    }
}

fn table(results: &Results) -> String {
    let Spec { turns, hold, dice } = results.spec;
    let width = turns.to_string().len().max("Count".len());
    let line = |score: &str, count: &str, estimate: Estimate| {
        let Estimate { value, exact, standard_error } = estimate;
        let (band, error) = (BAND_95 * standard_error, signed(estimate.error()));
        format!(
            "{score:>5}  {count:>width$}  {value:>9.6}  {exact:>9.6}  {band:>9.6}  {error:>5}\n"
        )
    };
    let rows = results
        .rows
        .iter()
        .map(|row| line(&row.score.to_string(), &grouped(row.count), row.estimate));
    format!(
        "{}, hold at {hold}, {} dice, seed {}\n\n\
         Score  {:>width$}   Estimate      Exact    95% +/-  Error\n{}{}\n{}\n",
        counted(turns.get(), "turn"),
        dice.kind(),
        dice.seed(),
        "Count",
        rows.collect::<String>(),
        line("Mean", "", results.mean),
        results.fairness().sentence(),
    )
}

fn json(results: &Results) -> String {
    let Spec { turns, hold, dice } = results.spec;
    let outcome = |Row { score, count, estimate }: &Row| json!({"score": score, "count": count, "estimate": estimate.value, "exact": estimate.exact});
    let document = json!({
        "turns": turns.get(),
        "hold": hold.get(),
        "seed": dice.seed(),
        "rng": dice.kind().to_string(),
        "mean": results.mean.value,
        "exact_mean": results.mean.exact,
        "outcomes": results.rows.iter().map(outcome).collect::<Vec<_>>(),
    });
    format!("{document}\n")
}
