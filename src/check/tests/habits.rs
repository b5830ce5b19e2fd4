//! Ways of laying out a game that are easily misread, each in a few lines.

use std::cell::Cell;

use super::kinds;
use crate::check::dialogue::{Patience, Program, Reply, Run, State};
use crate::check::findings::Problem;
use crate::check::judge::{pig_game, takeaway};
use crate::check::{Assignment, Check, Findings, Kind, Verdict};
use crate::games::dice::FairRng;

/// What a run remembers.
struct Table {
    rng: FairRng,
    replies: usize,
    mover: usize,
    pile: i64,
    scores: [i64; 2],
    rolls: Vec<i64>,
}

/// A reply to an answer. The game is over once a reply has `wins` in it.
type Script = fn(&mut Table, &str) -> String;

struct Scripted {
    script: Script,
    runs: Cell<u64>,
}

impl Program for Scripted {
    fn start(&self) -> Result<Box<dyn Run + '_>, Problem> {
        let rng = FairRng::new(self.runs.replace(self.runs.get() + 1), 0);
        let table =
            Table { rng, replies: 0, mover: 0, pile: 20, scores: [0; 2], rolls: Vec::new() };
        Ok(Box::new((self.script, table)))
    }
}

impl Run for (Script, Table) {
    fn reply(&mut self, answer: Option<&str>, _: Patience) -> Reply {
        let (script, table) = self;
        let text = script(table, answer.unwrap_or_default());
        table.replies += 1;
        let state = if text.contains("wins") { State::Exits } else { State::Waits };
        Reply { text, state }
    }
}

impl Table {
    fn name(&self) -> &'static str {
        ["Player 1", "Player 2"][self.mover]
    }

    /// Takes a pick of 1 to `most`, and passes the turn.
    fn take(&mut self, answer: &str, most: i64) -> Option<i64> {
        let pick = answer.parse().ok().filter(|pick| (1..=most).contains(pick))?;
        (self.pile, self.mover) = (self.pile - pick, 1 - self.mover);
        Some(pick)
    }

    fn roll(&mut self) -> i64 {
        let die = 1 + i64::from(self.rng.below(6));
        self.rolls.push(die);
        die
    }

    fn total(&self) -> i64 {
        self.rolls.iter().sum()
    }

    fn end_the_turn(&mut self, gain: i64, goal: i64) -> String {
        self.scores[self.mover] += gain;
        self.rolls.clear();
        let (name, score) = (self.name(), self.scores[self.mover]);
        self.mover = 1 - self.mover;
        match score >= goal {
            true => format!("{name} has {score} points.\n{name} wins!\n"),
            false => format!("{name} has {score} points.\nIt is {}'s turn.\n", self.name()),
        }
    }
}

fn judged(script: Script, exercise: &dyn Assignment) -> Findings {
    let program = Scripted { script, runs: Cell::new(0) };
    Findings::of(|findings| exercise.judge(&program, &[], findings))
}

fn assert_passes(script: Script, exercise: &dyn Assignment) {
    let findings = judged(script, exercise);
    assert_eq!(findings.verdict(), Verdict::Pass, "{findings:?}");
}

#[test]
fn a_menu_of_piles_is_no_first_pick() {
    let script: Script = |table, answer| {
        match (table.replies, answer) {
            (0, _) => return "Which pile?\n1.17\n2.21\n3.25\n4.29\nYour choice: ".to_owned(),
            (1, "1" | "2" | "3" | "4") => table.pile = 13 + 4 * answer.parse::<i64>().unwrap(),
            (1, _) => return "Nobody wins.".to_owned(),
            _ => {
                let Some(pick) = table.take(answer, 3) else { return "Your pick: ".to_owned() };
                table.pile -= 4 - pick;
                let end = if table.pile == 1 { "The computer wins." } else { "Your pick: " };
                return format!("My pick: {}\nStill here: {}\n{end}", 4 - pick, table.pile);
            }
        }
        format!("On the table: {}\nYour pick: ", table.pile)
    };
    let findings = judged(script, &takeaway::Exercise::NIM);
    assert_eq!(findings.verdict(), Verdict::Pass, "{findings:?}");
    let way = "Its first questions were answered 1. Other answers were not judged.";
    assert!(findings.readings.iter().any(|it| it == way), "{findings:?}");
}

#[test]
fn the_picks_that_a_prompt_lists_are_no_moves() {
    let script: Script = |table, _| match table.replies {
        4 => "The computer wins.".to_owned(),
        _ => "Choose 1,2,3,4: ".to_owned(),
    };
    let findings = judged(script, &takeaway::Exercise::TWENTY_ONE);
    assert_eq!(findings.verdict(), Verdict::Unclear, "{findings:?}");
}

#[test]
fn asking_on_below_zero_is_no_new_game() {
    let script: Script = |table, answer| {
        table.take(answer, 2);
        match table.pile {
            0 => format!("{} wins!", table.name()),
            left => format!("There are {left} stones left\n{}, take 1 or 2: ", table.name()),
        }
    };
    assert_eq!(kinds(&judged(script, &takeaway::Exercise::NIM).faults), [Kind::Overdraw]);
}

#[test]
fn a_question_for_each_name_is_no_pick_in_any_language() {
    let script: Script = |table, answer| {
        match table.replies {
            0 | 1 => return format!("Pelaajan {} nimi:", table.replies + 1),
            2 => {}
            _ => _ = table.take(answer, table.pile.min(3)),
        }
        match table.pile {
            0 => format!("{} wins", table.name()),
            20 => format!("{}, montako?", table.name()),
            left => format!("Tikkuja on {left}.\n{}, montako?", table.name()),
        }
    };
    assert_passes(script, &takeaway::Exercise::NIM);
}

#[test]
fn two_people_may_draw_lots_for_who_starts() {
    let script: Script = |table, answer| {
        let names = ["Ida", "Otto"];
        if table.replies == 0 {
            table.mover = table.rng.below(2) as usize;
        }
        table.take(answer, table.pile.min(3));
        let greeting = if table.replies == 0 { "Hello Ida.\nHello Otto.\n" } else { "" };
        match table.pile {
            0 => format!("{} wins.", names[table.mover]),
            left => format!("{greeting}{}, the pile has {left}. How many? ", names[table.mover]),
        }
    };
    let findings = judged(script, &takeaway::Exercise::NIM);
    assert_eq!(findings.verdict(), Verdict::Pass, "{findings:?}");
    assert!(findings.observations.status(Check::Winner).is_held(), "{findings:?}");
}

#[test]
fn pig_may_wait_with_no_prompt() {
    let script: Script = |table, answer| match (table.replies, answer) {
        (0, _) => "Press r to roll, or h to hold.\nIt is Player 1's turn.\n".to_owned(),
        (_, "r") => match table.roll() {
            1 => format!("Roll: 1\n{}", table.end_the_turn(0, 100)),
            die => format!("Roll: {die}\n"),
        },
        _ => table.end_the_turn(table.total(), 100),
    };
    assert_passes(script, &pig_game::Exercise::GAME);
}

#[test]
fn pig_may_list_the_rolls_count_a_1_before_it_is_lost_and_hide_the_winning_roll() {
    let script: Script = |table, answer| {
        let told = match answer {
            "r" => match table.roll() {
                1 => {
                    let total = table.total();
                    format!("You rolled a 1. Turn: {total}\n{}", table.end_the_turn(0, 30))
                }
                _ if table.scores[table.mover] + table.total() >= 30 => {
                    return format!("{} wins!", table.name());
                }
                die => format!("You rolled a {die}. Turn: {}\n{:?}\n", table.total(), table.rolls),
            },
            "h" => table.end_the_turn(table.total(), 30),
            _ => String::new(),
        };
        format!("{told}Roll or hold (r/h)? ")
    };
    assert_passes(script, &pig_game::Exercise::GAME);
}

#[test]
fn pig_is_not_blamed_for_a_score_that_it_never_showed() {
    // The second player's hold banks nothing, and only the first one's score is told.
    let script: Script = |table, answer| {
        let told = match (answer, table.mover) {
            ("r", _) => match table.roll() {
                1 => {
                    table.end_the_turn(0, 100);
                    "You rolled a 1.\n".to_owned()
                }
                die => format!("You rolled a {die}.\n"),
            },
            ("h", 0) => table.end_the_turn(table.total(), 100),
            ("h", _) => {
                table.end_the_turn(0, 100);
                "Held.\n".to_owned()
            }
            _ => String::new(),
        };
        format!("{told}{}, roll or hold (r/h)? ", table.name())
    };
    let findings = judged(script, &pig_game::Exercise::GAME);
    assert_eq!(findings.verdict(), Verdict::Unclear, "{findings:?}");
}
