//! The step that perfect Pig and exact duels share: settling one pair of scores.
//!
//! Once all higher scores are known, my chance at the start of a turn depends on one unknown:
//! your chance when a 1 hands you the die at the same scores. Yours depends on mine in turn.

/// A player's chance of winning at the start of a turn, by their own score and the other's.
#[derive(Debug, Clone)]
pub struct Table {
    goal: usize,
    chances: Vec<f64>,
}

impl Table {
    pub fn new(goal: usize) -> Self {
        Self { goal, chances: vec![0.5; goal * goal] }
    }

    pub fn get(&self, mine: usize, theirs: usize) -> f64 {
        self.chances[mine * self.goal + theirs]
    }

    pub fn set(&mut self, mine: usize, theirs: usize, chance: f64) {
        self.chances[mine * self.goal + theirs] = chance;
    }

    /// This player's chances once the other, now at `theirs`, has banked 0, 1, 2 and so on.
    pub fn replies(&self, mine: usize, theirs: usize) -> &[f64] {
        &self.chances[mine * self.goal..][theirs..self.goal]
    }

    /// A first guess at an unsettled entry: its settled neighbour's value.
    pub fn guess(&self, mine: usize, theirs: usize) -> f64 {
        self.get((mine + 1).min(self.goal - 1), theirs)
    }
}

/// A chance of winning, and the chance that a 1 ends the turn on the way to it.
/// The second is how fast the first falls as the unknown rises.
#[derive(Debug, Clone, Copy)]
pub struct Prospect {
    pub win: f64,
    pig: f64,
}

/// Works one turn backwards, from the total that wins down to 0.
///
/// `holds` is asked at each total above 0, with the chances after rolling and after holding.
#[inline]
pub fn sweep(
    replies: &[f64],
    unknown: f64,
    mut holds: impl FnMut(usize, f64, f64) -> bool,
) -> Prospect {
    const SIXTH: f64 = 1.0 / 6.0;
    // The next six totals. A roll reaches all but the nearest.
    let (mut wins, mut pigs) = ([1.0; 6], [0.0; 6]);
    for (total, reply) in replies.iter().enumerate().rev() {
        let roll = (1.0 - unknown + wins[5] + wins[4] + wins[3] + wins[2] + wins[1]) * SIXTH;
        let (win, pig) = match total > 0 && holds(total, roll, 1.0 - reply) {
            true => (1.0 - reply, 0.0),
            false => (roll, (1.0 + pigs[5] + pigs[4] + pigs[3] + pigs[2] + pigs[1]) * SIXTH),
        };
        wins = [win, wins[0], wins[1], wins[2], wins[3], wins[4]];
        pigs = [pig, pigs[0], pigs[1], pigs[2], pigs[3], pigs[4]];
    }
    Prospect { win: wins[0], pig: pigs[0] }
}

/// Finds `[x, y]` with `x = mine(y)` and `y = theirs(x)`, by Newton's method.
///
/// Both are piecewise linear, so a step is exact as soon as the choices behind it are right.
pub fn settle(
    [mut x, mut y]: [f64; 2],
    mine: impl Fn(f64) -> Prospect,
    theirs: impl Fn(f64) -> Prospect,
) -> [f64; 2] {
    const TOLERANCE: f64 = 1e-14;
    const MOST_STEPS: usize = 32;
    for _ in 0..MOST_STEPS {
        let (a, b) = (mine(y), theirs(x));
        let (gap_x, gap_y) = (a.win - x, b.win - y);
        if gap_x.abs().max(gap_y.abs()) < TOLERANCE {
            break;
        }
        let determinant = 1.0 - a.pig * b.pig;
        x += (gap_x - a.pig * gap_y) / determinant;
        y += (gap_y - b.pig * gap_x) / determinant;
    }
    [x, y]
}
