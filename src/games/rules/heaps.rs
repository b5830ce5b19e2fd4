//! The heaps of a take-away game.

use std::fmt;
use std::ops::Deref;
use std::str::FromStr;

use crate::text::{self, Refusal};

pub const MOST_HEAPS: usize = 5;
pub const MOST_STICKS: usize = 100;

/// Take this many sticks from that heap, counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Move {
    pub heap: usize,
    pub take: usize,
}

/// One to five heap sizes, with at most 100 sticks in all. Reads as a slice.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Heaps {
    sizes: [usize; MOST_HEAPS],
    count: usize,
}

impl Heaps {
    /// For presets, where a heap past the limits fails to compile.
    pub(super) const fn preset<const N: usize>(given: [usize; N]) -> Self {
        let (mut sizes, mut count, mut total) = ([0; MOST_HEAPS], 0, 0);
        while count < N {
            sizes[count] = given[count];
            total += given[count];
            count += 1;
        }
        assert!(N > 0 && total <= MOST_STICKS);
        Self { sizes, count }
    }

    pub fn total(&self) -> usize {
        self.iter().sum()
    }

    /// The size of the only heap, if there is only one.
    pub fn single(&self) -> Option<usize> {
        (self.count == 1).then_some(self.sizes[0])
    }

    pub fn after(self, Move { heap, take }: Move) -> Self {
        self.with(heap, self[heap] - take)
    }

    /// `2 from heap 3`, or just `2` when there is one heap.
    pub fn spell(&self, Move { heap, take }: Move) -> String {
        self.single().map_or(format!("{take} from heap {}", heap + 1), |_| take.to_string())
    }

    /// These heaps, with one of them cut down to `size`.
    pub fn with(mut self, heap: usize, size: usize) -> Self {
        self.sizes[heap] = size.min(self[heap]);
        self
    }
}

impl Deref for Heaps {
    type Target = [usize];

    fn deref(&self) -> &[usize] {
        &self.sizes[..self.count]
    }
}

/// A heap may be empty, as in a game under way.
fn heap_size(item: &str) -> Result<usize, Refusal> {
    match item.as_bytes() {
        // `1,000` is not a heap of 1 and a heap of none.
        [b'0', b'0'..=b'9', b'0'..=b'9'] => {
            Err(Refusal::of(item, "looks like thousands", "sizes such as 1,3,5,7"))
        }
        _ => Ok(text::whole(item, 0..=MOST_STICKS as u64)? as usize),
    }
}

impl FromStr for Heaps {
    type Err = Refusal;

    fn from_str(input: &str) -> Result<Self, Refusal> {
        let given: Vec<usize> =
            text::items(input).iter().map(|item| heap_size(item)).collect::<Result<_, _>>()?;
        let (count, total) = (given.len(), given.iter().sum::<usize>());
        if count > MOST_HEAPS {
            let expected = format!("1 to {MOST_HEAPS}");
            return Err(Refusal::of(input, &format!("is {count} heaps"), &expected));
        }
        if total == 0 {
            return Err(Refusal::of(input, "has no sticks", "at least 1"));
        }
        if total > MOST_STICKS {
            let expected = format!("at most {MOST_STICKS} in all");
            return Err(Refusal::of(input, &format!("is {total} sticks"), &expected));
        }
        let mut sizes = [0; MOST_HEAPS];
        sizes[..count].copy_from_slice(&given);
        Ok(Self { sizes, count })
    }
}

impl fmt::Display for Heaps {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let sizes: Vec<String> = self.iter().map(usize::to_string).collect();
        f.pad(&sizes.join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_or_spaces_separate_heaps() {
        for input in [
            "1,3,5,7",
            " 1, 3, 5, 7\r\n",
            "1 3 5 7",
            "1;3;5;7",
            "1, 3, 5, 7,",
            "[1, 3, 5, 7]",
            "1, 3, 5, and 7",
            "１，３，５，７",
            "1/3/5/7",
        ] {
            assert_eq!(*input.parse::<Heaps>().unwrap(), [1, 3, 5, 7], "{input:?}");
        }
    }

    #[test]
    fn heaps_past_the_limits_are_refused() {
        for (input, cause) in [
            ("1,1,1,1,1,1", "is 6 heaps"),
            ("50,51", "is 101 sticks"),
            ("0,0", "has no sticks"),
            ("1,000", "looks like thousands"),
            ("3,-1", "is too small"),
            ("3,,4", "nothing was entered"),
            ("", "nothing was entered"),
        ] {
            let message = input.parse::<Heaps>().unwrap_err().to_string();
            assert!(message.contains(cause), "{input:?}: {message}");
        }
    }
}
