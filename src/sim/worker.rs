//! The simulation thread: it rolls at the pace it is told, and reports about 30 times a second.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::block::Turn;
use super::engine::Engine;
use super::pace::{Pace, Schedule};
use super::spec::{Spec, Threads};
use super::tally::Tally;
use crate::games::rules::pig::Die;

const TICK: Duration = Duration::from_millis(33);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Play(Pace),
    Pause,
    /// Roll one block, and pause.
    Step,
    /// Show one more die of the next turn, and pause. Its last die counts the turn.
    StepDie,
}

/// The turn whose dice are on show.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Sample {
    /// Counted from 1.
    pub number: u64,
    pub dice: Vec<Die>,
    /// None until the turn has been counted.
    pub score: Option<usize>,
}

/// Everything so far, so that the latest report is all that a screen needs.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Progress {
    pub tally: Tally,
    /// Earlier tallies, evenly spaced on a logarithmic axis: under 500 for the longest run.
    pub history: Vec<Tally>,
    pub sample: Sample,
    /// Set once the worker has come to rest, after which the tally stands still.
    pub paused: bool,
    pub time_left: Option<Duration>,
}

impl Progress {
    /// The history, up to the present tally.
    pub fn trail(&self) -> Vec<Tally> {
        [&self.history[..], &[self.tally]].concat()
    }
}

/// Runs to the end, or until the sender of `controls` is dropped.
pub fn run(
    spec: Spec,
    threads: Threads,
    mut control: Control,
    controls: &Receiver<Control>,
    mut report: impl FnMut(Progress),
) {
    let mut worker = Worker::new(spec, threads);
    loop {
        let tick_end = Instant::now() + TICK;
        report(worker.tick(control, tick_end));
        if worker.engine.is_finished() {
            return;
        }
        let next = match control {
            Control::Play(_) => {
                controls.recv_timeout(tick_end.saturating_duration_since(Instant::now()))
            }
            Control::Pause | Control::Step | Control::StepDie => {
                controls.recv().map_err(RecvTimeoutError::from)
            }
        };
        control = match next {
            Ok(next) => latest(next, controls),
            Err(RecvTimeoutError::Timeout) => control,
            Err(RecvTimeoutError::Disconnected) => return,
        };
    }
}

/// Skips a change of pace that a later control has overtaken. Every step counts.
fn latest(control: Control, controls: &Receiver<Control>) -> Control {
    let mut latest = control;
    while !matches!(latest, Control::Step | Control::StepDie)
        && let Ok(next) = controls.try_recv()
    {
        latest = next;
    }
    latest
}

struct Worker {
    engine: Engine,
    schedule: Schedule,
    /// How far along the schedule the run is, in its seconds.
    clock: f64,
    history: Vec<Tally>,
    /// How many of the next turn's dice have been shown.
    revealed: usize,
    /// The counted turn on show, and when it was put there.
    sample: (Sample, Instant),
    /// When the last tick began, unless the run has been paused since.
    played_at: Option<Instant>,
    /// The turns a second that the engine manages while it is busy, once that has been seen.
    capacity: Option<f64>,
}

impl Worker {
    fn new(spec: Spec, threads: Threads) -> Self {
        Self {
            engine: Engine::new(spec, threads),
            schedule: Schedule { turns: spec.turns.get() },
            clock: 0.0,
            history: Vec::new(),
            revealed: 0,
            sample: (Sample::default(), Instant::now()),
            played_at: None,
            capacity: None,
        }
    }

    fn tick(&mut self, control: Control, deadline: Instant) -> Progress {
        let time_left = match control {
            Control::Play(pace) => {
                self.play(pace, deadline);
                self.time_left(pace)
            }
            Control::Pause | Control::Step | Control::StepDie => {
                self.step(control, deadline);
                (self.clock, self.played_at) = (self.schedule.time_of(self.engine.done()), None);
                None
            }
        };
        let paused = !matches!(control, Control::Play(_));
        Progress {
            tally: self.engine.tally(),
            history: self.history.clone(),
            sample: self.sample(paused),
            paused,
            time_left,
        }
    }

    fn step(&mut self, control: Control, deadline: Instant) {
        let dice_to_come =
            self.engine.peek().map_or(0, |turn| turn.dice.len().saturating_sub(self.revealed));
        match control {
            Control::StepDie if dice_to_come > 1 => self.revealed += 1,
            Control::StepDie | Control::Step => self.roll(self.engine.done() + 1, deadline),
            Control::Pause | Control::Play(_) => {}
        }
    }

    /// Shows the next turn's dice one by one, once the last turn's result has been seen.
    fn reveal(&mut self) {
        let done = self.engine.done();
        if let (Some(part), Some(turn)) =
            (self.schedule.part_of_turn(done, self.clock), self.engine.peek())
        {
            let wait = if done == 0 { 0.0 } else { 0.35 };
            let due = ((part - wait) / (1.0 - wait) * turn.dice.len() as f64).ceil() as usize;
            self.revealed = self.revealed.max(due).min(turn.dice.len());
        }
    }

    fn sample(&mut self, paused: bool) -> Sample {
        // Dice that changed with every tick could not be read.
        const ON_SHOW: Duration = Duration::from_millis(400);
        let done = self.engine.done();
        if self.revealed > 0
            && let Some(Turn { mut dice, .. }) = self.engine.peek()
        {
            dice.truncate(self.revealed);
            return Sample { number: done + 1, dice, score: None };
        }
        let is_stale = self.sample.0.number < done;
        let shown = self.sample.0.number;
        let must_change = paused || self.engine.is_finished() || shown == 0 || shown + 1 == done;
        if is_stale && (must_change || self.sample.1.elapsed() > ON_SHOW) {
            let Turn { dice, score } = self.engine.recent().clone();
            self.sample = (Sample { number: done, dice, score: Some(score) }, Instant::now());
        }
        self.sample.0.clone()
    }

    /// Rolls what is due by now.
    fn play(&mut self, pace: Pace, deadline: Instant) {
        // A longer gap between ticks was a suspension, and is not made up for.
        const LONGEST_GAP: Duration = Duration::from_millis(250);
        let (start, before) = (Instant::now(), self.engine.done());
        let gap = self.played_at.replace(start).map_or(Duration::ZERO, |last| start - last);

        self.clock +=
            pace.speed().map_or(f64::INFINITY, |speed| speed * gap.min(LONGEST_GAP).as_secs_f64());
        let due = self.schedule.due_at(self.clock);
        self.roll(due, deadline);
        let done = self.engine.done();
        if done < due {
            self.clock = self.schedule.time_of(done);
        }
        self.reveal();

        if start.elapsed() > TICK / 8 && done - before > 10_000 {
            let measured = (done - before) as f64 / start.elapsed().as_secs_f64();
            self.capacity =
                Some(self.capacity.map_or(measured, |known| 0.8 * known + 0.2 * measured));
        }
    }

    /// Rolls towards `target`, stopping to note the tally each time the count grows by a 16th.
    fn roll(&mut self, target: u64, deadline: Instant) {
        while self.engine.done() < target {
            let noted = self.history.last().map_or(0, Tally::turns);
            let next_note = noted + (noted / 16).max(1);
            self.engine.advance(target.min(next_note), deadline);
            self.revealed = 0;
            if self.engine.done() >= next_note {
                self.history.push(self.engine.tally());
            }
            if Instant::now() >= deadline {
                break;
            }
        }
    }

    fn time_left(&self, pace: Pace) -> Option<Duration> {
        // Any generator rolls this many within the schedule's own time.
        const SURE_TO_KEEP_UP: u64 = 30_000_000;
        let remaining = self.schedule.turns - self.engine.done();
        let rolling = match self.capacity {
            Some(capacity) => remaining as f64 / capacity,
            None if remaining <= SURE_TO_KEEP_UP => 0.0,
            None => return None,
        };
        let scheduled = self.schedule.time_of(self.schedule.turns) - self.clock;
        let waiting = pace.speed().map_or(0.0, |speed| scheduled / speed);
        Duration::try_from_secs_f64(rolling.max(waiting)).ok()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::games::dice::{CLibrary, SeededRng};
    use crate::sim::engine::tests::{flat_out, spec};

    /// Answers each report with the next control, and hangs up when they run out.
    fn reports(spec: Spec, pace: Pace, script: impl IntoIterator<Item = Control>) -> Vec<Progress> {
        let (sender, controls) = mpsc::channel();
        let (mut sender, mut script, mut reports) = (Some(sender), script.into_iter(), Vec::new());
        run(spec, Threads::clamped(2), Control::Play(pace), &controls, |progress| {
            reports.push(progress);
            match script.next() {
                Some(control) => sender.as_ref().unwrap().send(control).unwrap(),
                None => sender = None,
            }
        });
        reports
    }

    #[test]
    fn pace_pauses_and_steps_leave_the_counts_as_they_are() {
        for dice in [SeededRng::Fast(3), SeededRng::C(CLibrary::Glibc, 3)] {
            let spec = spec(1_234_567, 20, dice);
            let fidgeting =
                [Control::Step, Control::Pause, Control::Play(Pace::FULL.slower())].repeat(150);
            let script = fidgeting.into_iter().chain(std::iter::repeat(Control::Play(Pace::FULL)));
            assert_eq!(
                reports(spec, Pace::default(), script).last().unwrap().tally,
                flat_out(spec)
            );
        }
    }

    #[test]
    fn a_step_is_one_turn_at_first_and_hanging_up_ends_the_run() {
        let script = [Control::Step, Control::Step, Control::Pause, Control::Step];
        let reports = reports(spec(u64::MAX, 20, SeededRng::Fast(1)), Pace::SLOWEST, script);
        let seen: Vec<_> =
            reports.iter().map(|report| (report.tally.turns(), report.paused)).collect();
        assert_eq!(seen, [(0, false), (1, true), (2, true), (2, true), (3, true)]);
    }

    #[test]
    fn a_turn_is_shown_die_by_die_and_counted_with_its_last() {
        let mut worker = Worker::new(Spec::EXERCISE, Threads::clamped(1));
        for number in 1..=20 {
            let Turn { dice, score } = worker.engine.peek().unwrap();
            for shown in 1..=dice.len() {
                let progress = worker.tick(Control::StepDie, Instant::now());
                let score = (shown == dice.len()).then_some(score);
                assert_eq!(progress.sample, Sample { number, dice: dice[..shown].to_vec(), score });
                assert_eq!(progress.tally.turns(), number - u64::from(score.is_none()));
            }
        }
    }

    #[test]
    fn the_time_left_follows_the_clock_and_the_first_dice_come_before_their_turn_counts() {
        for seconds in [0.8, 2.4, 5.0, 14.0] {
            let mut worker =
                Worker::new(spec(10_000_000, 20, SeededRng::Fast(1)), Threads::clamped(1));
            worker.clock = seconds;
            let progress = worker
                .tick(Control::Play(Pace::default()), Instant::now() + Duration::from_secs(600));
            assert_eq!(
                progress.time_left.map(|left| left.as_secs_f64().round()),
                Some((15.0 - seconds).round())
            );
            assert_eq!(progress.tally.turns() == 0, seconds < 1.0);
            assert!(!progress.sample.dice.is_empty());
        }
    }

    #[test]
    fn the_time_left_is_in_seconds() {
        let mut worker =
            Worker::new(spec(1_000_000_000_000, 20, SeededRng::Fast(1)), Threads::clamped(1));
        worker.capacity = Some(4e9);
        assert_eq!(worker.time_left(Pace::FULL), Some(Duration::from_secs(250)));
    }

    #[test]
    fn the_history_grows_with_the_logarithm_of_the_run() {
        let full = std::iter::repeat(Control::Play(Pace::FULL));
        let last =
            reports(spec(100_000_000, 20, SeededRng::Fast(1)), Pace::FULL, full).pop().unwrap();
        assert!((150..300).contains(&last.history.len()), "{}", last.history.len());
        assert!(last.history.is_sorted_by(|a, b| a.turns() < b.turns()));
    }
}
