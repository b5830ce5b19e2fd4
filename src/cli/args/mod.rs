//! The commands and flags. The doc comments here are the text of `--help`.

mod check;

use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;
use strum::{EnumString, VariantNames};

pub use self::check::{
    Check, CheckCommand, CheckGame, CheckHolder, CheckOptions, CheckPig, CheckPigGame, CheckRules,
    Programs,
};
use super::values::{named, parsed, with};
use crate::games::dice::{CLibrary, RngKind, parse_seed};
use crate::games::opponent::pig::Strategy;
use crate::games::opponent::{BotName, Opponent};
use crate::games::rules::Player;
use crate::games::rules::pig::{Goal, Hold, USUAL_GOAL, USUAL_HOLD};
use crate::games::rules::takeaway::{Amounts, Heaps, Last, Rules};
use crate::sim::{Threads, Turns};
use crate::text::Bounded;

/// Play, teach and check 23 toothpicks, 21 matchsticks, Nim and the dice game Pig.
/// With no command, it opens the menu.
#[derive(Debug, Parser)]
#[command(
    version,
    after_help = "\
Examples:
  toothpick-tui
  toothpick-tui play 23
  toothpick-tui sim --turns 1B"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Draw with ASCII only; automatic when the locale is not UTF-8, and on the Linux console
    #[arg(long, global = true, help_heading = "Full-screen options", display_order = 100)]
    pub ascii: bool,
    /// Draw with Unicode, whatever the locale says
    #[arg(
        long,
        global = true,
        overrides_with = "ascii",
        help_heading = "Full-screen options",
        display_order = 100
    )]
    pub unicode: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long, global = true, help_heading = "Full-screen options", display_order = 100)]
    pub no_mouse: bool,
    /// Neither read nor write the record, the unfinished games or the settings
    #[arg(long, global = true, help_heading = "Full-screen options", display_order = 100)]
    pub no_record: bool,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Go straight to a game
    #[command(after_help = "Example:\n  toothpick-tui play 23 --opponent perfect")]
    Play(Play),
    /// Simulate turns of Pig: live on a terminal, printed anywhere else
    #[command(after_help = "\
Examples:
  toothpick-tui sim --turns 1B --hold 25
  toothpick-tui sim --rng glibc --seed 1000 --format csv")]
    Sim(Sim),
    /// Judge your own program for an exercise, or a whole class's
    #[command(after_help = "\
A program is confined to a copy of its own files, or its report says that it was not.
The exit code is 0 if all pass, 1 if any fails, 2 for a wrong call, and 3 if any is unclear.

Examples:
  toothpick-tui check 23 mine.cpp
  toothpick-tui check 21 submissions.zip --feedback marked
  toothpick-tui check pig --table output.txt")]
    Check(Check),
    /// Run an exercise line by line, to compare with your own program
    #[command(after_help = "Example:\n  echo 10000000 | toothpick-tui classic pig --seed 1000")]
    Classic(Classic),
    /// Compute perfect play and exact chances
    #[command(after_help = "Example:\n  toothpick-tui solve nim --heaps 23 --take 1-3")]
    Solve {
        #[command(subcommand)]
        question: Question,
        /// How to print the answer; csv is for holds
        #[arg(long, global = true, default_value = "table", value_parser = named::<Format>())]
        format: Format,
    },
    /// Print a completion script for a shell
    #[command(after_help = "Example:\n  source <(toothpick-tui completions bash)")]
    Completions {
        /// The shell to complete for
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

#[derive(Debug, Args)]
pub struct Play {
    #[command(subcommand)]
    pub game: PlayCommand,
    /// Who moves first; between two people, computer means player 2
    #[arg(long, global = true, value_name = "WHO", default_value = "human", value_parser = named::<Player>())]
    pub first: Player,
    /// Repeat a game by its seed [default: drawn, and shown]
    #[arg(long, global = true, allow_hyphen_values = true, value_parser = with(parse_seed))]
    pub seed: Option<u64>,
}

#[derive(Debug, Subcommand)]
pub enum PlayCommand {
    /// 23 toothpicks: take 1 to 3, and the last one loses
    #[command(name = "23", after_help = "Example:\n  toothpick-tui play 23 --opponent mirror")]
    TwentyThree(TakeawayOpponent),
    /// 21 matchsticks: take 1 to 4, and the last one loses
    #[command(name = "21", after_help = "Example:\n  toothpick-tui play 21 --first computer")]
    TwentyOne(TakeawayOpponent),
    /// Nim, or a take-away game with rules of your own
    #[command(after_help = "Example:\n  toothpick-tui play nim --heaps 3,4,5 --last wins")]
    Nim {
        #[command(flatten)]
        opponent: TakeawayOpponent,
        #[command(flatten)]
        rules: RulesArgs,
    },
    /// The dice game Pig: a race to 100
    #[command(after_help = "Example:\n  toothpick-tui play pig --opponent optimal")]
    Pig {
        #[arg(help = format!("{}; or human, for a second person", Strategy::NAMES), long, value_name = "STRATEGY", default_value = "hold:20", value_parser = parsed::<Opponent<Strategy>>())]
        opponent: Opponent<Strategy>,
        #[command(flatten)]
        goal: GoalArg,
    },
}

#[derive(Debug, Args)]
pub struct TakeawayOpponent {
    /// Who you play; human is a second person [default: easy in 23, else hard]
    #[arg(long, value_name = "NAME")]
    #[arg(value_parser = parsed::<Opponent<BotName>>().offering(&BotName::all()).offering(&["human"]))]
    pub opponent: Option<Opponent<BotName>>,
}

#[derive(Debug, Args)]
pub struct RulesArgs {
    /// 1 to 5 heap sizes, with at most 100 sticks in all
    #[arg(long, value_name = "SIZES", default_value = "1,3,5,7", allow_hyphen_values = true, value_parser = parsed::<Heaps>())]
    heaps: Heaps,
    /// What a move may take from one heap: any, half (1 to half of it), a range like 1-3, or a list like 1,3,4
    #[arg(long, value_name = "AMOUNTS", default_value = "any", allow_hyphen_values = true, value_parser = parsed::<Amounts>())]
    take: Amounts,
    /// What becomes of whoever makes the last move
    #[arg(long, value_name = "RESULT", default_value = "loses", value_parser = named::<Last>())]
    last: Last,
}

impl From<RulesArgs> for Rules {
    fn from(RulesArgs { heaps, take, last }: RulesArgs) -> Self {
        Self { heaps, amounts: take, last }
    }
}

#[derive(Debug, Args)]
pub struct GoalArg {
    /// The score that wins, from 2 to 200
    #[arg(long, default_value_t = USUAL_GOAL, allow_hyphen_values = true, value_parser = parsed::<Goal>())]
    pub goal: Goal,
}

#[derive(Debug, Args)]
pub struct Sim {
    /// How many turns, from 1 to 10^13: 10,000,000 or 1e7 or 10M [default: 10M]
    #[arg(long, value_name = "N", allow_hyphen_values = true, value_parser = parsed::<Turns>())]
    pub turns: Option<Turns>,
    /// The turn total to hold at, from 1 to 100
    #[arg(long, value_name = "K", default_value_t = USUAL_HOLD, allow_hyphen_values = true, value_parser = parsed::<Hold>())]
    pub hold: Hold,
    /// Repeat a run by its seed [default: drawn, and shown]
    #[arg(long, allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// The dice: fast ones, or the rand() of a C library
    #[arg(long, default_value = "fast", value_parser = named::<RngKind>())]
    pub rng: RngKind,
    /// At most this many threads, from 1 to 1024; the counts do not depend on it [default: every core]
    #[arg(long, value_name = "T", allow_hyphen_values = true, value_parser = parsed::<Threads>())]
    pub threads: Option<Threads>,
    /// Run flat out and print the result [default when not on a terminal: table]
    #[arg(long, value_parser = named::<Format>())]
    pub format: Option<Format>,
}

#[derive(Debug, Args)]
pub struct Classic {
    /// The exercise to run
    #[arg(value_parser = named::<Exercise>())]
    pub exercise: Exercise,
    /// What to pass to srand() [default: drawn, and shown on standard error]
    #[arg(long, allow_hyphen_values = true)]
    pub seed: Option<String>,
    /// The C library whose rand() to use
    #[arg(long, default_value = "glibc", value_parser = named::<CLibrary>())]
    pub rng: CLibrary,
    /// How the computer plays [default: textbook in 23, perfect in 21]
    #[arg(long, value_name = "NAME", value_parser = parsed::<BotName>().offering(&BotName::all()))]
    pub opponent: Option<BotName>,
    /// In Pig, the turn total to hold at, from 1 to 100 [default: 20]
    #[arg(long, value_name = "K", allow_hyphen_values = true, value_parser = parsed::<Hold>())]
    pub hold: Option<Hold>,
    /// Do not repeat piped answers after their prompts
    #[arg(long)]
    pub no_echo: bool,
}

type TurnTotal = Bounded<0, 1000>;

#[derive(Debug, Subcommand)]
pub enum Question {
    /// Who wins 23 toothpicks, and how
    #[command(name = "23", after_help = "Example:\n  toothpick-tui solve 23")]
    TwentyThree,
    /// Who wins 21 matchsticks, and how
    #[command(name = "21", after_help = "Example:\n  toothpick-tui solve 21")]
    TwentyOne,
    /// Who wins a take-away position, and how
    #[command(after_help = "Example:\n  toothpick-tui solve nim --heaps 3,4,5 --last wins")]
    Nim(RulesArgs),
    /// Whether to roll or hold in a position of Pig
    #[command(
        after_help = "Example:\n  toothpick-tui solve pig --score 41 --against 49 --turn-total 22"
    )]
    Pig {
        /// The score of the player to move
        #[arg(long, value_name = "I", default_value = "0", allow_hyphen_values = true)]
        score: String,
        /// The other player's score
        #[arg(long, value_name = "J", default_value = "0", allow_hyphen_values = true)]
        against: String,
        /// The points at stake in this turn
        #[arg(long, value_name = "K", default_value = "0", allow_hyphen_values = true, value_parser = parsed::<TurnTotal>())]
        turn_total: TurnTotal,
        #[command(flatten)]
        goal: GoalArg,
    },
    /// Points a turn, turns to the goal and chances to win, for each hold value in Pig
    #[command(after_help = "Example:\n  toothpick-tui solve holds --against optimal --format csv")]
    Holds {
        #[arg(help = Strategy::NAMES, long, value_name = "STRATEGY", default_value = "hold:20", value_parser = parsed::<Strategy>())]
        against: Strategy,
        #[command(flatten)]
        goal: GoalArg,
    },
    /// The exact chance that one Pig strategy beats another
    #[command(after_help = "Example:\n  toothpick-tui solve duel optimal hold:20")]
    Duel {
        #[arg(help = Strategy::NAMES, value_parser = parsed::<Strategy>())]
        a: Strategy,
        /// The strategy that it plays against
        #[arg(value_parser = parsed::<Strategy>())]
        b: Strategy,
        #[command(flatten)]
        goal: GoalArg,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, EnumString, VariantNames)]
pub enum Exercise {
    #[strum(serialize = "23")]
    TwentyThree,
    #[strum(serialize = "21")]
    TwentyOne,
    #[strum(serialize = "pig")]
    Pig,
}

#[derive(Debug, Clone, Copy, Default, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Format {
    #[default]
    Table,
    Csv,
    Json,
}
