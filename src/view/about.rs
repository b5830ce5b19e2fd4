//! What is said of each entry: in a title, in the menu and in the help.

use crate::app::Entry;
use crate::app::setup::Preset;

pub struct About {
    pub title: &'static str,
    pub blurb: &'static str,
    pub help: &'static str,
}

macro_rules! help {
    ($name:literal) => {
        include_str!(concat!("../../assets/help/", $name, ".txt"))
    };
}

pub fn about(entry: Entry) -> About {
    let (title, blurb, help) = match entry {
        Entry::Takeaway(Preset::TwentyThree) => {
            ("23 toothpicks", "Don't take the last one", help!("takeaway"))
        }
        Entry::Takeaway(Preset::TwentyOne) => {
            ("21 matchsticks", "The game with a trick to it", help!("takeaway"))
        }
        Entry::Takeaway(Preset::Nim) => ("Nim", "Several heaps at once", help!("takeaway")),
        Entry::Simulation => ("Pig simulation", "Watch chance settle down", help!("simulation")),
        Entry::Pig => ("Pig to 100", "Roll on, or bank it?", help!("pig")),
        Entry::Strategies => ("Pig strategies", "Why 20, and why not", help!("strategies")),
        Entry::Puzzles | Entry::Takeaway(Preset::Puzzle(_)) => {
            ("Puzzles", "Find the winning move", help!("puzzles"))
        }
    };
    About { title, blurb, help }
}
