//! What each check is worth, and a score out of 100.

use std::fmt;
use std::str::FromStr;

use lazy_regex::regex;

use super::checklist::Check;
use crate::text::{self, Refusal};

pub const FULL_MARKS: u32 = 100;

/// The checks that a marker has given points of their own.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Points(pub Vec<(Check, u32)>);

/// Those of 23, of 21 and of Pig each add up to 100. A program that only builds gets little, and
/// most of Pig is its table.
fn weight(check: Check) -> u32 {
    match check {
        Check::Build | Check::Runs | Check::Overdraw | Check::Fractions | Check::Letter => 5,
        Check::Rules | Check::Rematch => 5,
        Check::LegalPicks | Check::Range | Check::Count => 10,
        Check::ComputerMoves | Check::TurnOrder => 10,
        Check::Strategy | Check::Winner | Check::Turns | Check::Seed => 15,
        Check::Dice => 15,
        Check::Table | Check::Estimate => 55,
    }
}

impl Points {
    fn given(&self, check: Check) -> Option<u32> {
        self.0.iter().find(|(named, _)| *named == check).map(|(_, points)| *points)
    }

    /// Refuses points that these checks cannot have.
    pub fn fit(&self, checks: &[Check]) -> Result<(), Refusal> {
        let sum: u32 = self.0.iter().map(|(_, points)| points).sum();
        let reason = match self.0.iter().find(|(check, _)| !checks.contains(check)) {
            Some((check, _)) => {
                format!("{check} is not checked here; expected {}", text::list(checks, "or"))
            }
            None if self.0.is_empty() => return Ok(()),
            None if self.0.len() == checks.len() && sum == 0 => "they are all 0".to_owned(),
            None if self.0.len() < checks.len() && sum > FULL_MARKS => {
                format!(
                    "they add up to {sum}; expected at most {FULL_MARKS}, which leaves the rest to the other checks"
                )
            }
            None => return Ok(()),
        };
        Err(Refusal::new(format!("--points: {reason}")))
    }

    /// Points that were given stand, and the other checks share the rest by weight. If every
    /// check has been given some, they are scaled to 100.
    pub fn of(&self, checks: &[Check]) -> Vec<u32> {
        let given: Vec<Option<u32>> = checks.iter().map(|&check| self.given(check)).collect();
        if !given.contains(&None) {
            return shared(FULL_MARKS, &Vec::from_iter(given.into_iter().flatten()));
        }
        let open =
            checks.iter().zip(&given).map(|(&check, given)| given.map_or(weight(check), |_| 0));
        let rest = FULL_MARKS.saturating_sub(given.iter().flatten().sum());
        let shares = shared(rest, &Vec::from_iter(open));
        given.iter().zip(shares).map(|(given, share)| given.unwrap_or(share)).collect()
    }
}

/// Whole shares that add up to `total`. The largest remainders are rounded up.
fn shared(total: u32, weights: &[u32]) -> Vec<u32> {
    let sum = weights.iter().sum::<u32>().max(1);
    let mut shares: Vec<u32> = weights.iter().map(|weight| weight * total / sum).collect();
    let mut order = Vec::from_iter(0..weights.len());
    order.sort_by_key(|&at| std::cmp::Reverse(weights[at] * total % sum));
    let left = total - shares.iter().sum::<u32>();
    order.into_iter().take(left as usize).for_each(|at| shares[at] += 1);
    shares
}

impl FromStr for Points {
    type Err = Refusal;

    fn from_str(input: &str) -> Result<Self, Refusal> {
        let joined =
            regex!(r"\s*[=:]\s*").replace_all(&text::narrowed(input), "=").replace('_', "-");
        let mut points = Self::default();
        for item in text::items(&joined) {
            let expected = "checks and their points, such as table=60,turns=20";
            let (name, number) = item
                .split_once('=')
                .ok_or_else(|| Refusal::of(&item, "has no points", expected))?;
            let check = text::name(name)?;
            if points.given(check).is_some() {
                return Err(Refusal::of(name, "comes twice", expected));
            }
            points.0.push((check, text::whole(number, 0..=FULL_MARKS.into())? as u32));
        }
        Ok(points)
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let each = self.0.iter().map(|(check, points)| format!("{check}={points}"));
        f.write_str(&each.collect::<Vec<_>>().join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn given_points_stand_and_the_others_share_the_rest() {
        let checks = [Check::Build, Check::Table, Check::Turns, Check::Range];
        let of = |typed: &str| {
            let points: Points = typed.parse()?;
            points.fit(&checks).map(|()| points.of(&checks))
        };
        assert_eq!(Points::default().of(&checks), [6, 65, 17, 12]);
        for typed in ["table=60,turns=20", "Table: 60; TURNS = 20", "turns=20 table=60"] {
            assert_eq!(of(typed), Ok(vec![7, 60, 20, 13]), "{typed}");
        }
        assert_eq!(of("build=1,table=2,turns=1,range=0"), Ok(vec![25, 50, 25, 0]));
        for (typed, cause) in [
            ("table=60,turns=50", "add up to 110"),
            ("winner=5", "not checked here"),
            ("table", "has no points"),
            ("table=5,table=6", "comes twice"),
            ("table=-1", "0 to 100"),
            ("build=0,table=0,turns=0,range=0", "all 0"),
        ] {
            assert!(of(typed).unwrap_err().to_string().contains(cause), "{typed}");
        }
    }
}
