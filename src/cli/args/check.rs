//! The flags of `check`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use strum::VariantNames;

use super::Format;
use crate::check::{Kind, Kinds};
use crate::cli::values::{named, parsed};
use crate::game::pig::Hold;
use crate::opponent::BotName;
use crate::rng::CLibrary;
use crate::sim::Turns;
use crate::text::Seconds;

#[derive(Debug, Args)]
pub struct Check {
    #[command(subcommand)]
    pub exercise: CheckCommand,
    /// Count warnings as faults
    #[arg(long, global = true)]
    pub strict: bool,
    /// The kinds of fault to leave out, with commas between them
    #[arg(long, global = true, value_name = "KIND", value_parser = parsed::<Kinds>().offering(Kind::VARIANTS))]
    pub skip: Vec<Kinds>,
    /// How long a program may take over one answer
    #[arg(long, global = true, value_name = "SECONDS", default_value = "5", allow_hyphen_values = true, value_parser = parsed::<Seconds>())]
    pub timeout: Seconds,
    /// How to print the result
    #[arg(long, global = true, default_value = "table", value_parser = named::<Format>())]
    pub format: Format,
}

#[derive(Debug, Subcommand)]
pub enum CheckCommand {
    /// Play 23 toothpicks against a program. It runs with your rights, in no sandbox
    #[command(
        name = "23",
        after_help = "Example:\n  toothpick-tui check 23 mine.cpp --opponent mirror"
    )]
    TwentyThree(CheckGame),
    /// Play 21 matchsticks against a program. It runs with your rights, in no sandbox
    #[command(name = "21", after_help = "Example:\n  toothpick-tui check 21 mine.c")]
    TwentyOne(CheckGame),
    /// Judge a Pig simulation's table. A program runs with your rights, in no sandbox
    #[command(
        after_help = "Examples:\n  toothpick-tui check pig mine.py\n  toothpick-tui check pig --table output.txt --turns 1M"
    )]
    Pig(CheckPig),
}

#[derive(Debug, Args)]
pub struct CheckGame {
    /// An executable, or one source file in C, C++, Python or Java
    #[arg(value_name = "PROGRAM", required = true)]
    pub programs: Vec<PathBuf>,
    /// The rule that its computer must follow [default: textbook in 23, perfect in 21]
    #[arg(long, value_name = "NAME", value_parser = parsed::<BotName>().offering(&BotName::all()))]
    pub opponent: Option<BotName>,
    /// What to type before the first pick, such as y,Ann [default: found by trial]
    #[arg(long, value_delimiter = ',', allow_hyphen_values = true)]
    pub answers: Vec<String>,
}

#[derive(Debug, Args)]
pub struct CheckPig {
    /// An executable, or one source file in C, C++, Python or Java
    #[arg(value_name = "PROGRAM", required_unless_present = "table", conflicts_with = "table")]
    pub programs: Vec<PathBuf>,
    /// Judge saved output instead; - reads what is piped or pasted
    #[arg(long, value_name = "FILE")]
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
    /// What to type before the hold value and the turns [default: found by trial]
    #[arg(long, value_delimiter = ',', allow_hyphen_values = true, conflicts_with = "table")]
    pub answers: Vec<String>,
}
