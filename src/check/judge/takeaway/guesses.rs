//! What to try at a question that comes before the first pick, likeliest first.

use super::exercise::Rules;
use crate::check::read::line;
use crate::check::read::vocabulary::question::{self, NAME};

/// For a program that asks, when the exercise does not say. The person can win from it under most rules.
const USUAL_START: i64 = 23;
/// For one whose moves are so large that the usual pile is gone at once.
const LARGE_START: i64 = 150;
const USUAL_LIMIT: i64 = 3;
const OFTEN_RIGHT: [&str; 10] = ["1", "y", "", NAME, "yes", "Y", "2", "n", "15", "50"];

pub fn likely_answers(asked: &str, earlier: &[String], rules: Rules) -> Vec<String> {
    let bounds = bounds_of_the_pile(asked);
    let start = bounds.map_or(USUAL_START, |(least, most)| USUAL_START.clamp(least, most));
    let limit = rules.most.unwrap_or(USUAL_LIMIT);
    // Some programs choose who starts by the pile.
    let mut sizes = rules.start.map_or(vec![start, LARGE_START, start + 1], |given| vec![given]);
    let has_a_pile = sizes.iter().any(|size| earlier.contains(&size.to_string()));
    sizes.insert(usize::from(!has_a_pile), limit);
    let sizes = sizes.iter().map(i64::to_string).collect();
    let items = question::menu_items(&line::last_lines(asked, question::MENU_LINES));
    // Numbered rules look like a menu, but would let a pile of 1 through.
    let wants_a_size = bounds.is_some() || question::asks_for_a_number(asked);
    let numbers = if wants_a_size { [sizes, items] } else { [items, sizes] };
    let offered = question::offered(asked).into_iter().map(str::to_owned);
    offered.chain(numbers.concat()).chain(OFTEN_RIGHT.map(str::to_owned)).collect()
}

/// As in `from 10 to 20`.
fn bounds_of_the_pile(asked: &str) -> Option<(i64, i64)> {
    let numbers: Vec<_> = line::last_lines(asked, 2).lines().flat_map(line::numbers).collect();
    let mut pairs = numbers.windows(2).map(|pair| (pair[0].value, pair[1].value));
    pairs.find(|&(least, most)| least < most && most > 9)
}
