//! Playing every legal pick at every pile that can be reached.

use std::collections::{BTreeMap, BTreeSet};

use super::coverage::{Coverage, Spot};
use super::endings::Endings;
use super::round::Standing;
use super::sitting::{Opposition, Sitting};
use crate::check::{Finding, Findings, Kind, Problem};
use crate::game::Player;
use crate::text::counted;

const MOST_GAMES: usize = 80;
/// A computer that moves at random may never again leave a pile that it left once.
const MOST_GAMES_IN_VAIN: usize = 12;

#[derive(Default)]
pub struct Tour {
    pub coverage: Coverage,
    pub endings: Endings,
    /// Where each kind of fault has shown.
    sightings: BTreeMap<Kind, BTreeSet<Spot>>,
    games: usize,
}

impl Tour {
    pub fn make(opposition: &Opposition, findings: &mut Findings) -> Result<Self, Problem> {
        let (brief, mut tour, mut in_vain) = (opposition.brief, Self::default(), 0);
        let untried = |coverage: &Coverage, from: i64| {
            // Only by chance does a computer leave 2, where the rules are most often broken.
            let seeks_two = coverage.has_seen_chance() && !coverage.has_tried((2, 1));
            let is_wanted = |pile, pick| {
                !coverage.has_tried((pile, pick)) || seeks_two && pile - pick == brief.most + 2
            };
            coverage.toward(from, |pile| brief.picks_at(pile).rfind(|&pick| is_wanted(pile, pick)))
        };
        while tour.games < MOST_GAMES && in_vain < MOST_GAMES_IN_VAIN && !findings.has(Kind::Hang) {
            let tried = tour.coverage.spots();
            let attempt = if in_vain % 2 == 1 { tour.games } else { 0 };
            let choose = |coverage: &Coverage, pile| {
                untried(coverage, pile).map(|pick| coverage.detour(pile, attempt).unwrap_or(pick))
            };
            let opened_at = tour.play(opposition, findings, choose)?;
            in_vain = if tour.coverage.spots() > tried { 0 } else { in_vain + 1 };
            if untried(&tour.coverage, opened_at).is_none() {
                break;
            }
        }
        if tour.coverage.piles().len() == 1
            && let Some(doubt) = findings.doubt.take()
        {
            return Err(Problem::Doubt(doubt));
        }
        tour.summarise(opposition, findings);
        // Each fault is sought once more, by the shortest way that is now known.
        for (_, spots) in tour.sightings.clone().into_iter().filter(|(kind, _)| *kind != Kind::Hang)
        {
            let sighted = |pile| brief.picks_at(pile).find(|&pick| spots.contains(&(pile, pick)));
            tour.play(opposition, findings, |coverage, from| coverage.toward(from, sighted))?;
        }
        Ok(tour)
    }

    /// Plays one game for as long as `choose` has a pick, and returns the pile that it began with.
    fn play(
        &mut self,
        opposition: &Opposition,
        findings: &mut Findings,
        choose: impl Fn(&Coverage, i64) -> Option<i64>,
    ) -> Result<i64, Problem> {
        let brief = opposition.brief;
        let mut sitting = opposition.sit()?;
        let opened_at = sitting.pile();
        self.games += 1;
        // A computer that must never lose is beaten in earnest, once.
        let punishment = |sitting: &Sitting, findings: &Findings| {
            brief.winning_pick(&sitting.game).filter(|_| {
                brief.must_never_lose() && sitting.slip.is_some() && !findings.has(Kind::Strategy)
            })
        };
        while !sitting.is_over()
            && let Some(pick) =
                punishment(&sitting, findings).or_else(|| choose(&self.coverage, sitting.pile()))
        {
            let spot = (sitting.pile(), pick);
            let outcome = sitting.pick(pick).and_then(|()| match sitting.standing {
                Standing::Won(winner) => self.endings.judge(&mut sitting, winner),
                Standing::GoesOn | Standing::MayBeOver => Ok(()),
            });
            self.coverage
                .record(spot, (outcome.is_ok() && !sitting.is_over()).then(|| sitting.pile()));
            if !brief.must_never_lose()
                && let Some(slip) = sitting.slip.take()
            {
                self.note(spot, Problem::Fault(Kind::Strategy, slip), findings);
            }
            if let Err(problem) = outcome {
                self.note(spot, problem, findings);
                break;
            }
        }
        match &sitting.slip {
            Some(Finding { message, .. }) if sitting.standing == Standing::Won(Player::One) => {
                findings.fault(
                    Kind::Strategy,
                    sitting.finding(format!("The computer can be beaten. {message}")),
                );
            }
            Some(slip) if !findings.has(Kind::Strategy) && !findings.faults.is_empty() => {
                findings.fault(Kind::Strategy, slip.clone())
            }
            _ => {}
        }
        Ok(opened_at)
    }

    fn note(&mut self, spot: Spot, problem: Problem, findings: &mut Findings) {
        if let Problem::Fault(kind, _) = problem {
            self.sightings.entry(kind).or_default().insert(spot);
        }
        findings.add(problem);
    }

    fn summarise(&self, opposition: &Opposition, findings: &mut Findings) {
        let (spots, piles) = (self.coverage.spots() as u64, self.coverage.piles().len() as u64);
        let tried = format!(
            "It accepted {} at {}, in {}.",
            counted(spots, "legal pick"),
            counted(piles, "pile"),
            counted(self.games as u64, "game")
        );
        findings.held_unless(&[Kind::RefusesLegal, Kind::Crash, Kind::Hang], tried);
        match opposition.known.wording.shows_the_pile() {
            true => findings.held_unless(&[Kind::WrongCount], "The pile was always counted right."),
            false => findings
                .notes
                .push("It does not show the pile, so that was followed from the moves.".to_owned()),
        }
        findings.held_unless(&[Kind::ComputerIllegal], "The computer's moves were all legal.");
        if let Some(strategy) = opposition.brief.strategy_in_words() {
            findings.held_unless(&[Kind::Strategy, Kind::ComputerIllegal], strategy);
        }
        self.endings.compare(findings);
    }
}
