//! What `solve holds` prints.

use serde_json::json;

use super::args::Format;
use crate::games::opponent::Strategy;
use crate::games::opponent::duel::Duel;
use crate::games::opponent::holds::{Figures, Survey};
use crate::games::rules::pig::{Goal, Hold};
use crate::games::solve::one_turn::best;
use crate::text::list;

pub fn formatted(against: Strategy, goal: Goal, format: Format) -> String {
    let survey = Survey::new(against, goal);
    let all: Vec<Figures> = Hold::all().map(|hold| survey.figures(hold)).collect();
    match format {
        Format::Table => table(&all, against, goal),
        Format::Csv => {
            let row = |Figures { hold, mean, turns, duel }: &Figures| {
                format!("{hold},{mean},{turns},{},{}\n", duel.first, duel.second)
            };
            format!("hold,mean,turns,first,second\n{}", all.iter().map(row).collect::<String>())
        }
        Format::Json => {
            let row = |Figures { hold, mean, turns, duel }: &Figures| json!({"hold": hold.get(), "mean": mean, "turns": turns, "first": duel.first, "second": duel.second});
            let holds: Vec<_> = all.iter().map(row).collect();
            format!(
                "{}\n",
                json!({"goal": goal.get(), "against": against.to_string(), "holds": holds})
            )
        }
    }
}

fn table(all: &[Figures], against: Strategy, goal: Goal) -> String {
    let row = |Figures { hold, mean, turns, duel: Duel { first, second } }: &Figures| {
        format!("{hold:>4}  {mean:>13.6}  {turns:>11.6}  {first:>10.6}  {second:>11.6}\n")
    };
    let best_by = |merit: fn(&Figures) -> f64| match &best(all.iter().map(merit))[..] {
        [first, _, _, .., last] => format!("{first} to {last}"),
        few => list(few, "or"),
    };
    format!(
        "Each hold value against {against}, goal {goal}\n\n\
         Hold  Points a turn  Turns alone  Wins first  Wins second\n{}\n\
         Most points a turn: {}. Fewest turns: {}. Most wins: {}.\n",
        all.iter().map(row).collect::<String>(),
        best_by(|figures| figures.mean),
        best_by(|figures| -figures.turns),
        best_by(|figures| figures.duel.overall()),
    )
}
