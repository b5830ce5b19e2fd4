//! Wording that several screens share, so that one thing has one name.

use std::fmt::Display;

use crate::app::contest::Contest;
use crate::app::setup::{Preset, Setup};
use crate::game::Player;
use crate::game::takeaway::{Last, Rules};
use crate::opponent::Opponent;
use crate::text::{self, Refusal};

/// What the two sides are called.
#[derive(Debug, Clone, Copy)]
pub struct Names {
    two_people: bool,
}

impl Names {
    pub fn of<T>(opponent: &Opponent<T>) -> Self {
        Self { two_people: opponent.is_person(Player::Two) }
    }

    fn pick<T: Copy>(self, player: Player, [you, computer, one, two]: [T; 4]) -> T {
        [[you, computer], [one, two]][usize::from(self.two_people)][player as usize]
    }

    pub fn name(self, player: Player) -> &'static str {
        self.pick(player, ["You", "Computer", "Player 1", "Player 2"])
    }

    pub fn initials(self, player: Player) -> &'static str {
        self.pick(player, ["You", "CPU", "P1", "P2"])
    }

    pub fn possessive(self, player: Player) -> &'static str {
        self.pick(player, ["Your", "Computer's", "Player 1's", "Player 2's"])
    }

    pub fn victory(self, winner: Player) -> &'static str {
        self.pick(winner, ["You win!", "The computer wins.", "Player 1 wins!", "Player 2 wins!"])
    }

    pub fn banner(self, winner: Player) -> &'static str {
        self.pick(winner, ["YOU WIN", "YOU LOSE", "P1 WINS", "P2 WINS"])
    }

    /// `won 2 of 3 (1 with help)`
    fn tally(self, contest: &Contest) -> String {
        let [one, two] = Player::BOTH.map(|player| contest.wins(player));
        let helped = match contest.helped_wins() {
            0 => String::new(),
            wins => format!(" ({wins} with help)"),
        };
        match self.two_people {
            _ if one + two == 0 => "game 1".to_owned(),
            true => format!("P1 won {one}, P2 won {two}{helped}"),
            false => format!("won {one} of {}{helped}", one + two),
        }
    }

    pub fn rematch(self, contest: &Contest) -> String {
        let subject = if self.two_people { "" } else { "You have " };
        format!("{subject}{}. Press n for a rematch", self.tally(contest))
    }
}

/// What the header says of a game.
pub fn game_facts<T: Display>(opponent: &Opponent<T>, contest: &Contest) -> [String; 3] {
    [opponent.to_string(), format!("seed {}", contest.seed), Names::of(opponent).tally(contest)]
}

pub fn stick_name(preset: Preset) -> &'static str {
    match preset {
        Preset::TwentyThree => "toothpick",
        Preset::TwentyOne | Preset::Nim => "matchstick",
    }
}

/// `whoever takes the last toothpick loses`
pub fn ending(rules: Rules, preset: Preset) -> String {
    match (rules.amounts.least(), rules.last) {
        (1, last) => format!("whoever takes the last {} {last}", stick_name(preset)),
        (_, Last::Loses) => "whoever makes the last possible move loses".to_owned(),
        (_, Last::Wins) => "whoever is left without a move loses".to_owned(),
    }
}

pub fn takeaway_rules(rules: Rules, preset: Preset) -> String {
    let from = if rules.heaps.single().is_some() { "each turn" } else { "from one heap" };
    format!("Take {} {from}. {}.", rules.amounts.in_words(), sentence(&ending(rules, preset)))
}

/// The rules in paragraphs, of which the first can stand alone.
pub fn rules(setup: Setup) -> String {
    match setup {
        Setup::Takeaway(setup) => {
            let (heaps, stick) = (setup.rules.heaps, stick_name(setup.preset));
            let pile = match heaps.single() {
                Some(size) => format!("A pile of {}", text::counted(size as u64, stick)),
                None => format!("Heaps of {} {stick}s", text::list(heaps.iter(), "and")),
            };
            let more = include_str!("../../assets/rules/takeaway.txt");
            format!("{pile}. {}\n\n{more}", takeaway_rules(setup.rules, setup.preset))
        }
        Setup::Simulation(_) => include_str!("../../assets/rules/simulation.txt").to_owned(),
        Setup::Pig(_) => include_str!("../../assets/rules/pig.txt").to_owned(),
    }
}

pub fn first_paragraph(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}

pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn refusal(refusal: &Refusal) -> String {
    format!("{}.", sentence(&refusal.to_string()))
}
