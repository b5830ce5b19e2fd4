//! The text of `games.json`, version 1. Values are spelt as on the command line.

use std::collections::BTreeSet;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::saved::pig_events;
use super::{Moves, Saved, Unfinished};
use crate::games::opponent::{Bot, Opponent};
use crate::games::rules::pig;
use crate::games::rules::puzzle::Puzzle;
use crate::games::rules::takeaway::{self, Move, Rules};
use crate::tui::screens::{
    Entry, PigSetup, Preset, Seeding, Setup, SimulationSetup, TakeawaySetup,
};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct File<G> {
    version: u64,
    games: Vec<G>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Stored {
    Takeaway {
        game: String,
        heaps: String,
        take: String,
        last: String,
        #[serde(flatten)]
        sides: Sides,
        /// Each move is a heap, from 0, and an amount.
        unfinished: Option<Played<(usize, usize)>>,
    },
    Pig {
        goal: String,
        #[serde(flatten)]
        sides: Sides,
        unfinished: Option<Played<String>>,
    },
    Simulation {
        turns: String,
        hold: String,
        rng: String,
        seed: Option<u64>,
        exact: bool,
    },
}

#[derive(Serialize, Deserialize)]
struct Sides {
    opponent: String,
    first: String,
    seed: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Played<M> {
    first: String,
    seed: u64,
    helped: bool,
    recorded: bool,
    /// Whether its entry's settings are stored apart. If not, they are the game's.
    #[serde(default)]
    apart: bool,
    moves: Vec<M>,
}

pub fn written(all: &[Saved]) -> String {
    format!(
        "{}\n",
        serde_json::json!(File { version: VERSION, games: all.iter().map(Stored::of).collect() })
    )
}

#[derive(Debug, Default)]
pub struct Contents {
    /// Each game or setting that could be read.
    pub saved: Vec<Saved>,
    /// False if any of it is damaged, or it is of another version.
    pub is_whole: bool,
}

pub fn read(bytes: &[u8]) -> Contents {
    let file = serde_json::from_str::<File<Value>>(&encoding_rs::UTF_8.decode(bytes).0);
    let Ok(File { version: VERSION, games }) = file else { return Contents::default() };
    let read = |game| {
        let stored = Stored::deserialize(game).ok()?;
        Some((stored.holds_the_settings(), stored.read()?))
    };
    let (holders, mut saved): (Vec<bool>, Vec<Saved>) = games.iter().filter_map(read).unzip();
    let is_whole = saved.len() == games.len();
    let mut have_settings: BTreeSet<Entry> =
        saved.iter().filter(|it| !it.is_a_game()).map(Saved::entry).collect();
    for at in (0..saved.len()).rev().filter(|&at| holders[at]) {
        let (setup, entry) = (saved[at].setup, saved[at].entry());
        if Entry::MENU.contains(&entry) && have_settings.insert(entry) {
            saved.push(Saved { setup, unfinished: None });
        }
    }
    Contents { saved, is_whole }
}

fn name(preset: Preset) -> String {
    match preset {
        Preset::TwentyThree => "23".to_owned(),
        Preset::TwentyOne => "21".to_owned(),
        Preset::Nim => "nim".to_owned(),
        Preset::Puzzle(_) => "puzzle".to_owned(),
        Preset::RandomPuzzle(level) => format!("{level} puzzle"),
    }
}

/// As in the record, one of the twenty puzzles is known by its rules.
fn named(game: &str, rules: Rules) -> Option<Preset> {
    let puzzle = Puzzle::all().find(|puzzle| puzzle.rules() == rules).map(Preset::Puzzle);
    let random = game.split(' ').next().and_then(parsed).map(Preset::RandomPuzzle);
    let presets = [Preset::TwentyThree, Preset::TwentyOne, Preset::Nim].into_iter();
    presets.chain(puzzle).chain(random).find(|&preset| name(preset) == game)
}

fn parsed<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

impl Stored {
    fn of(Saved { setup, unfinished }: &Saved) -> Self {
        let game = unfinished.as_ref().map(|unfinished| (unfinished, &unfinished.game));
        match *setup {
            Setup::Takeaway(TakeawaySetup { preset, rules, opponent, first, seed }) => {
                Self::Takeaway {
                    game: name(preset),
                    heaps: rules.heaps.to_string(),
                    take: rules.amounts.to_string(),
                    last: rules.last.to_string(),
                    sides: Sides { opponent: opponent.to_string(), first: first.to_string(), seed },
                    unfinished: match game {
                        Some((unfinished, Moves::Takeaway(game))) => {
                            let moves =
                                game.moves().iter().map(|played| (played.heap, played.take));
                            Some(Played::of(unfinished, game.first().to_string(), moves.collect()))
                        }
                        _ => None,
                    },
                }
            }
            Setup::Pig(PigSetup { goal, opponent, first, seed }) => Self::Pig {
                goal: goal.to_string(),
                sides: Sides { opponent: opponent.to_string(), first: first.to_string(), seed },
                unfinished: match game {
                    Some((unfinished, Moves::Pig(game))) => {
                        let moves =
                            game.events().iter().map(|(_, event)| event.choice().to_string());
                        Some(Played::of(unfinished, game.first().to_string(), moves.collect()))
                    }
                    _ => None,
                },
            },
            Setup::Simulation(run) => Self::Simulation {
                turns: run.turns.to_string(),
                hold: run.hold.to_string(),
                rng: run.seeding.kind().to_string(),
                seed: run.seeding.seed(),
                exact: run.shows_exact,
            },
        }
    }

    fn holds_the_settings(&self) -> bool {
        matches!(
            self,
            Self::Takeaway { unfinished: Some(Played { apart: false, .. }), .. }
                | Self::Pig { unfinished: Some(Played { apart: false, .. }), .. }
        )
    }

    fn read(self) -> Option<Saved> {
        let (setup, unfinished) = match self {
            Self::Takeaway { game, heaps, take, last, sides, unfinished } => {
                let rules =
                    Rules { heaps: parsed(&heaps)?, amounts: parsed(&take)?, last: parsed(&last)? };
                let opponent = match &*sides.opponent {
                    "human" => Opponent::Human,
                    bot => Opponent::Computer(parsed::<Bot>(bot)?.fit(rules).ok()?),
                };
                let (preset, first) =
                    (named(&game, rules.playable().ok()?)?, parsed(&sides.first)?);
                let setup = TakeawaySetup { preset, rules, opponent, first, seed: sides.seed };
                (Setup::Takeaway(setup), unfinished.map(|played| played.takeaway(rules)))
            }
            Self::Pig { goal, sides: Sides { opponent, first, seed }, unfinished } => {
                let setup = PigSetup {
                    goal: parsed(&goal)?,
                    opponent: parsed(&opponent)?,
                    first: parsed(&first)?,
                    seed,
                };
                (Setup::Pig(setup), unfinished.map(|played| played.pig(setup.goal)))
            }
            Self::Simulation { turns, hold, rng, seed, exact } => {
                let seeding =
                    Seeding::parse(parsed(&rng)?, seed.map(|seed| seed.to_string()).as_deref())
                        .ok()?;
                let setup = SimulationSetup {
                    turns: parsed(&turns)?,
                    hold: parsed(&hold)?,
                    seeding,
                    shows_exact: exact,
                };
                (Setup::Simulation(setup), None)
            }
        };
        Some(Saved { setup, unfinished: unfinished.map_or(Some(None), |read| read.map(Some))? })
    }
}

impl<M> Played<M> {
    fn of(
        &Unfinished { seed, helped, recorded, .. }: &Unfinished,
        first: String,
        moves: Vec<M>,
    ) -> Self {
        Self { first, seed, helped, recorded, apart: true, moves }
    }

    fn of_game(&self, game: Moves) -> Unfinished {
        Unfinished { game, seed: self.seed, helped: self.helped, recorded: self.recorded }
    }
}

impl Played<(usize, usize)> {
    fn takeaway(self, rules: Rules) -> Option<Unfinished> {
        let start = takeaway::Game::new(rules, parsed(&self.first)?);
        let game = self
            .moves
            .iter()
            .try_fold(start, |game, &(heap, take)| game.after(Move { heap, take }).ok())?;
        game.winner().is_none().then(|| self.of_game(Moves::Takeaway(game)))
    }
}

impl Played<String> {
    fn pig(self, goal: pig::Goal) -> Option<Unfinished> {
        let mut game = pig::Game::new(goal, parsed(&self.first)?);
        let mut events = pig_events(self.seed);
        for choice in &self.moves {
            game.play(events(parsed(choice)?)).ok()?;
        }
        game.winner().is_none().then(|| self.of_game(Moves::Pig(game)))
    }
}
