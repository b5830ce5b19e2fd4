//! The `solve` commands' answers, as text or JSON.

use serde_json::{Value, json};

use super::args::{Format, Question};
use super::holds;
use super::values::of_flag;
use crate::games::opponent::duel::{Duel, duel};
use crate::games::opponent::pig::Strategy;
use crate::games::rules::pig::{Goal, Position};
use crate::games::rules::takeaway::{Move, Rules};
use crate::games::solve::{pig, takeaway};
use crate::text::{self, Refusal, list};

/// The same answer, as labelled rows for people and as JSON for programs.
struct Answer {
    rows: Vec<(String, String)>,
    json: Value,
}

pub fn answer(question: Question, format: Format) -> Result<String, Refusal> {
    let Answer { rows, json } = match question {
        Question::Holds { against, goal } => {
            return Ok(holds::formatted(against, goal.goal, format));
        }
        Question::TwentyThree => nim(Rules::TWENTY_THREE),
        Question::TwentyOne => nim(Rules::TWENTY_ONE),
        Question::Nim(rules) => nim(rules.into()),
        Question::Pig { score, against, turn_total, goal } => {
            let (mine, theirs) = (
                pig_score(&score, goal.goal).map_err(of_flag("score"))?,
                pig_score(&against, goal.goal).map_err(of_flag("against"))?,
            );
            pig(Position { mine, theirs, turn_total: turn_total.size() }, goal.goal)
        }
        Question::Duel { a, b, goal } => pig_duel(a, b, goal.goal),
    };
    let width = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    Ok(match format {
        Format::Table => {
            rows.iter().map(|(label, value)| format!("{label:width$}  {value}\n")).collect()
        }
        Format::Csv => {
            return Err(Refusal::new(
                "--format: only `solve holds` has rows for csv; expected table or json",
            ));
        }
        Format::Json => format!("{json}\n"),
    })
}

fn row(label: impl Into<String>, value: impl ToString) -> (String, String) {
    (label.into(), value.to_string())
}

fn or_none(text: String) -> String {
    if text.is_empty() { "none".to_owned() } else { text }
}

fn nim(rules: Rules) -> Answer {
    let heaps = rules.heaps;
    let solution = takeaway::Solution::new(rules);
    let mover_wins = solution.mover_wins(heaps);
    let moves: Vec<Move> = solution.winning_moves(heaps).collect();
    let in_words = |&played| format!("take {}", heaps.spell(played));
    let ended = if rules.playable().is_ok() { "" } else { " (no move is left)" };
    let mut rows = vec![
        row("Rules", rules),
        row("Player to move", format!("{}{ended}", if mover_wins { "wins" } else { "loses" })),
        row("Winning moves", or_none(list(moves.iter().map(in_words), "or"))),
    ];
    let moves: Vec<Value> =
        moves.iter().map(|m| json!({"heap": m.heap + 1, "take": m.take})).collect();
    let mut json = json!({"mover_wins": mover_wins, "winning_moves": moves});
    if heaps.single().is_some() {
        let losing: Vec<usize> = solution.losing_sizes(heaps, 0).filter(|&size| size > 0).collect();
        rows.push(row("Losing piles", or_none(list(&losing, "and"))));
        json["losing_piles"] = losing.into();
    }
    Answer { rows, json }
}

fn pig_score(input: &str, goal: Goal) -> Result<usize, Refusal> {
    let most = goal.get() - 1;
    match text::whole(input, goal.get()..=u64::MAX) {
        Ok(score) => Err(Refusal::new(format!(
            "{score} has already won a game to {goal}; expected a whole number from 0 to {most}"
        ))),
        Err(_) => text::whole(input, 0..=most).map(|score| score as usize),
    }
}

fn pig(position: Position, goal: Goal) -> Answer {
    let Position { mine, theirs, turn_total } = position;
    let odds = pig::Solution::new(goal).odds(position);
    let rows = vec![
        row("Position", format!("{mine} against {theirs}, turn total {turn_total}, goal {goal}")),
        row("Win after rolling", format!("{:.9}", odds.roll)),
        row(
            "Win after holding",
            odds.hold.map_or("a turn starts with a roll".to_owned(), |hold| format!("{hold:.9}")),
        ),
        row("Best", odds.best()),
    ];
    let json = json!({"win": odds.win(), "roll": odds.roll, "hold": odds.hold, "best": odds.best().to_string()});
    Answer { rows, json }
}

fn pig_duel(a: Strategy, b: Strategy, goal: Goal) -> Answer {
    let Duel { first, second } = duel(&pig::Solution::new(goal), a, b);
    let rows = vec![
        row("Duel", format!("{a} against {b}, goal {goal}")),
        row(format!("{a} wins going first"), format!("{first:.9}")),
        row(format!("{a} wins going second"), format!("{second:.9}")),
    ];
    Answer { rows, json: json!({"first": first, "second": second}) }
}
