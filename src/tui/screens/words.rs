//! Wording that several screens share, so that one thing has one name.

use crate::games::dice::SeededRng;
use crate::games::opponent::{Bot, Opponent, Strategy};
use crate::games::rules::Player;
use crate::games::rules::puzzle::Puzzle;
use crate::games::rules::takeaway::{Amounts, Last, Rules};
use crate::sim::Statistic;
use crate::text::{self, Refusal};
use crate::tui::store::Record;

/// What the two sides are called.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Names {
    YouAndComputer,
    TwoPeople,
}

impl Names {
    pub fn of<T>(opponent: &Opponent<T>) -> Self {
        match opponent {
            Opponent::Computer(_) => Self::YouAndComputer,
            Opponent::Human => Self::TwoPeople,
        }
    }

    pub fn name(self, player: Player) -> &'static str {
        match (self, player) {
            (Self::YouAndComputer, Player::One) => "You",
            (Self::YouAndComputer, Player::Two) => "Computer",
            (Self::TwoPeople, Player::One) => "Player 1",
            (Self::TwoPeople, Player::Two) => "Player 2",
        }
    }

    pub fn initials(self, player: Player) -> &'static str {
        match (self, player) {
            (Self::YouAndComputer, Player::One) => "You",
            (Self::YouAndComputer, Player::Two) => "CPU",
            (Self::TwoPeople, Player::One) => "P1",
            (Self::TwoPeople, Player::Two) => "P2",
        }
    }

    pub fn possessive(self, player: Player) -> String {
        match self.name(player) {
            "You" => "Your".to_owned(),
            name => format!("{name}'s"),
        }
    }

    pub fn victory(self, winner: Player) -> &'static str {
        match (self, winner) {
            (Self::YouAndComputer, Player::One) => "You win!",
            (Self::YouAndComputer, Player::Two) => "The computer wins",
            (Self::TwoPeople, Player::One) => "Player 1 wins!",
            (Self::TwoPeople, Player::Two) => "Player 2 wins!",
        }
    }

    pub fn banner(self, winner: Player) -> &'static str {
        match (self, winner) {
            (Self::YouAndComputer, Player::One) => "YOU WIN",
            (Self::YouAndComputer, Player::Two) => "YOU LOSE",
            (Self::TwoPeople, Player::One) => "P1 WINS",
            (Self::TwoPeople, Player::Two) => "P2 WINS",
        }
    }

    pub fn other_side_takes(self) -> &'static str {
        match self {
            Self::YouAndComputer => "it takes",
            Self::TwoPeople => "they take",
        }
    }
}

const SECOND_PERSON: &str = "a second person";

/// A take-away opponent by its level, if it has one.
pub fn bot(opponent: Opponent<Bot>, rules: Rules) -> String {
    match opponent {
        Opponent::Computer(_) => opponent.name(|bot| bot.level(rules)),
        Opponent::Human => SECOND_PERSON.to_owned(),
    }
}

/// `medium: holds at 20`
pub fn strategy(opponent: Opponent<Strategy>) -> String {
    match opponent {
        Opponent::Computer(strategy) => match strategy.level() {
            Some(level) => format!("{level}: {}", strategy.in_words()),
            None => strategy.in_words(),
        },
        Opponent::Human => SECOND_PERSON.to_owned(),
    }
}

/// The rule that decides a take-away game, in full and in brief.
pub fn endings(rules: Rules) -> [String; 2] {
    let last = rules.last;
    match (rules.amounts.least(), last) {
        (1, _) => [format!("whoever takes the last one {last}"), format!("last one {last}")],
        (_, Last::Loses | Last::Wins) => {
            [format!("whoever makes the last move {last}"), format!("last move {last}")]
        }
    }
}

/// For a header. The buttons show any other limit.
pub fn in_the_header(rules: Rules) -> Vec<String> {
    let [_, brief] = endings(rules);
    let half = (rules.amounts == Amounts::HALF).then(|| format!("take up to half; {brief}"));
    half.into_iter().chain(endings(rules)).collect()
}

pub fn refusal(refusal: &Refusal) -> String {
    format!("{}.", text::capitalised(&refusal.to_string()))
}

pub fn statistic(statistic: Statistic) -> String {
    match statistic {
        Statistic::Share(0) => "share of pigs".to_owned(),
        Statistic::Share(score) => format!("share of {score}s"),
        Statistic::Mean => "mean score".to_owned(),
    }
}

/// `62.5%`, `0.17%` or `8.14`
pub fn estimate(statistic: Statistic, value: f64) -> String {
    match statistic {
        Statistic::Share(_) if value < 0.01 => format!("{:.2}%", value * 100.0),
        Statistic::Share(_) => text::percent(value),
        Statistic::Mean => format!("{value:.2}"),
    }
}

/// `fast dice, seed 4821`
pub fn dice(dice: SeededRng) -> String {
    format!("{} dice, seed {}", dice.kind(), dice.seed())
}

pub fn puzzles_solved(record: &Record) -> String {
    let solved = Puzzle::all().filter_map(|puzzle| record.solved(puzzle)).count();
    format!("{solved} of {} solved", Puzzle::all().len())
}

/// The random puzzles that were solved in a row, without help: in full, and in brief.
pub fn run(record: &Record) -> [String; 2] {
    let (now, best) = record.runs();
    [format!("A run of {now} without help; best {best}"), format!("Run of {now}")]
}
