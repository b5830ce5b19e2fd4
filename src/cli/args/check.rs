//! The flags of `check`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use strum::VariantNames;

use crate::check::run::RunCommand;
use crate::check::write::Format;
use crate::check::{Kind, Kinds, Points, USUAL_TIMEOUT};
use crate::cli::values::{named, parsed};
use crate::games::dice::CLibrary;
use crate::games::opponent::{BotName, Opponent, Strategy};
use crate::games::rules::Player;
use crate::games::rules::pig::{Goal, Hold, USUAL_GOAL, USUAL_HOLD};
use crate::games::rules::takeaway::{Amounts, Heaps, Last};
use crate::sim::Turns;
use crate::text::Seconds;

#[derive(Debug, Args)]
pub struct Check {
    #[command(subcommand)]
    pub exercise: Option<CheckCommand>,
    #[command(flatten)]
    pub options: CheckOptions,
}

#[derive(Debug, Args)]
pub struct CheckOptions {
    /// Count warnings as faults
    #[arg(long, global = true)]
    pub strict: bool,
    /// The kinds of fault to leave out, with commas between them
    #[arg(long, global = true, value_name = "KIND", value_parser = parsed::<Kinds>().offering(Kind::VARIANTS))]
    pub skip: Vec<Kinds>,
    /// Other points for some checks, such as table=60,turns=20; the others share the rest of 100
    #[arg(long, global = true, value_name = "CHECK=N", value_parser = parsed::<Points>())]
    pub points: Option<Points>,
    /// How long a program may take over one answer
    #[arg(long, global = true, value_name = "SECONDS", default_value_t = Seconds(USUAL_TIMEOUT), allow_hyphen_values = true, value_parser = parsed::<Seconds>())]
    pub timeout: Seconds,
    /// How to print the result
    #[arg(long, global = true, default_value = "table", value_parser = named::<Format>())]
    pub format: Format,
    /// Also save a report for each student, marks.csv and a gradebook's sheet in this new folder
    #[arg(long, global = true, value_name = "DIR")]
    pub feedback: Option<PathBuf>,
    /// Show the result in the app, and check again whenever the program is saved
    #[arg(long, global = true, conflicts_with_all = ["format", "feedback"])]
    pub watch: bool,
    /// Run programs with all of your rights, as where they cannot be confined
    #[arg(long, global = true)]
    pub unconfined: bool,
}

impl CheckOptions {
    /// The chooser has no options, so any other would be ignored there.
    pub fn are_the_usual(&self) -> bool {
        !self.strict
            && self.skip.is_empty()
            && self.points.is_none()
            && self.timeout.0 == USUAL_TIMEOUT
            && self.format == Format::Table
            && self.feedback.is_none()
    }
}

#[derive(Debug, Subcommand)]
pub enum CheckCommand {
    /// Play 23 toothpicks against a program
    #[command(
        name = "23",
        after_help = "Examples:\n  toothpick-tui check 23 mine.cpp --opponent mirror\n  toothpick-tui check 23 submissions.zip --feedback marked"
    )]
    TwentyThree(CheckGame),
    /// Play 21 matchsticks against a program
    #[command(name = "21", after_help = "Example:\n  toothpick-tui check 21 mine.c")]
    TwentyOne(CheckGame),
    /// Play any game with one pile against a program
    #[command(
        after_help = "Rules that are given are enforced, and the others are learnt by playing.\n\nExample:\n  toothpick-tui check nim mine.py --heaps 31 --take 1-3"
    )]
    Nim {
        #[command(flatten)]
        game: CheckGame,
        #[command(flatten)]
        rules: CheckRules,
    },
    /// Judge a Pig simulation's table
    #[command(
        after_help = "Examples:\n  toothpick-tui check pig mine.py\n  toothpick-tui check pig --table output.txt --turns 1M",
        mut_arg("programs", |programs| programs.required_unless_present("table"))
    )]
    Pig(CheckPig),
    /// Play Pig against a program, or as both of its two people
    #[command(
        after_help = "Rules that are given are enforced, and the others are learnt by playing.\n\nExample:\n  toothpick-tui check pig-game mine.py --opponent hold:20"
    )]
    PigGame(CheckPigGame),
    /// Judge one turn of Pig, die by die
    #[command(after_help = "Example:\n  toothpick-tui check pig-turn mine.py")]
    PigTurn(CheckHolder),
    /// Judge a game of Pig that one computer plays alone
    #[command(after_help = "Example:\n  toothpick-tui check pig-solo mine.py")]
    PigSolo(CheckHolder),
    /// Judge a game of Pig between two computers
    #[command(after_help = "Example:\n  toothpick-tui check pig-duel mine.py --hold 25")]
    PigDuel(CheckHolder),
    /// Judge an estimate of the turns that a game of Pig takes
    #[command(after_help = "Example:\n  toothpick-tui check pig-average mine.c")]
    PigAverage(CheckHolder),
    /// Judge an estimate of how often the starter wins at Pig
    #[command(after_help = "Example:\n  toothpick-tui check pig-first mine.py")]
    PigFirst(CheckHolder),
}

#[derive(Debug, Args)]
pub struct Programs {
    /// An executable, a source in C, C++, Python, Java or Rust, its folder or zip, or a class's download
    #[arg(id = "programs", value_name = "PROGRAM", required_unless_present = "handout")]
    pub paths: Vec<PathBuf>,
    /// What to type first in every run, such as y,Ann [default: found by trial]
    #[arg(long, value_delimiter = ',', allow_hyphen_values = true)]
    pub answers: Vec<String>,
    /// The command that runs a program in another language, such as 'node {}'
    #[arg(long, value_name = "COMMAND", value_parser = parsed::<RunCommand>())]
    pub run: Option<RunCommand>,
    /// Print the assignment as Markdown, and check nothing
    #[arg(long, conflicts_with = "programs")]
    pub handout: bool,
}

#[derive(Debug, Args)]
pub struct CheckGame {
    #[command(flatten)]
    pub programs: Programs,
    /// The rule that its computer must follow, or human for two people [default: textbook in 23, perfect in 21, any in nim]
    #[arg(long, value_name = "NAME", value_parser = parsed::<Opponent<BotName>>().offering(&BotName::all()).offering(&["human"]))]
    pub opponent: Option<Opponent<BotName>>,
}

#[derive(Debug, Args)]
pub struct CheckRules {
    /// The size of the one pile, up to 100
    #[arg(long, value_name = "SIZE", allow_hyphen_values = true, value_parser = parsed::<Heaps>())]
    pub heaps: Option<Heaps>,
    /// What a move may take, as a range like 1-3, or half
    #[arg(long, value_name = "AMOUNTS", allow_hyphen_values = true, value_parser = parsed::<Amounts>())]
    pub take: Option<Amounts>,
    /// What becomes of whoever makes the last move
    #[arg(long, value_name = "RESULT", value_parser = named::<Last>())]
    pub last: Option<Last>,
    /// Who moves first
    #[arg(long, value_name = "WHO", value_parser = named::<Player>())]
    pub first: Option<Player>,
}

#[derive(Debug, Args)]
pub struct CheckPigGame {
    #[command(flatten)]
    pub programs: Programs,
    /// The score that wins
    #[arg(long, value_name = "SCORE", allow_hyphen_values = true, value_parser = parsed::<Goal>())]
    pub goal: Option<Goal>,
    /// Who rolls first
    #[arg(long, value_name = "WHO", value_parser = named::<Player>())]
    pub first: Option<Player>,
    /// The rule that its computer must follow, such as hold:20, or human for two people
    #[arg(long, value_name = "NAME", value_parser = parsed::<Opponent<Strategy>>())]
    pub opponent: Option<Opponent<Strategy>>,
}

#[derive(Debug, Args)]
pub struct CheckHolder {
    #[command(flatten)]
    pub programs: Programs,
    /// The turn total that it holds at, unless less wins
    #[arg(long, value_name = "K", default_value_t = USUAL_HOLD, allow_hyphen_values = true, value_parser = parsed::<Hold>())]
    pub hold: Hold,
    /// The score that wins
    #[arg(long, value_name = "SCORE", default_value_t = USUAL_GOAL, allow_hyphen_values = true, value_parser = parsed::<Goal>())]
    pub goal: Goal,
}

#[derive(Debug, Args)]
pub struct CheckPig {
    #[command(flatten)]
    pub programs: Programs,
    /// Judge saved output instead; - reads what is piped or pasted
    #[arg(long, value_name = "FILE", conflicts_with_all = ["programs", "answers", "run", "handout"])]
    pub table: Option<PathBuf>,
    /// How many turns the table is of [default: what its text says]
    #[arg(long, value_name = "N", conflicts_with = "programs", allow_hyphen_values = true, value_parser = parsed::<Turns>())]
    pub turns: Option<Turns>,
    /// The turn total that it holds at [default: 20, or what a table's text says]
    #[arg(long, value_name = "K", allow_hyphen_values = true, value_parser = parsed::<Hold>())]
    pub hold: Option<Hold>,
    /// What it passes to srand(); the digits must then match
    #[arg(long, allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// The C library whose rand() it uses
    #[arg(long, default_value = "glibc", value_parser = named::<CLibrary>())]
    pub rng: CLibrary,
}
