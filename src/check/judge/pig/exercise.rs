//! What the exercise asks of a program.

use crate::check::checklist::Check;
use crate::games::dice::CLibrary;
use crate::games::rules::pig::Hold;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Exercise {
    pub hold: Hold,
    /// The `rand` and the `srand` whose digits it must have.
    pub seed: Option<(CLibrary, u32)>,
}

impl Exercise {
    /// The lines that a table alone can show.
    pub fn checklist_of_a_table(&self) -> Vec<(Check, String)> {
        let seed = self.seed.map(|(library, seed)| {
            (Check::Seed, format!("Its digits are those of srand({seed}) with {library}."))
        });
        let lines = [
            (
                Check::Table,
                format!("The table fits fair dice, for turns that hold at {}.", self.hold),
            ),
            (
                Check::Fractions,
                "It gives the scores in order, each with its share as a fraction of 1.".to_owned(),
            ),
            (Check::Turns, "It plays as many turns as were asked for.".to_owned()),
        ];
        lines.into_iter().chain(seed).collect()
    }
}
