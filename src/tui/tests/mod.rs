//! Tests of `update` and `view` together, with no terminal, clock or thread.

mod arrows;
mod charts;
mod checking;
mod forms;
mod lesson;
#[path = "../../../tests/support/palette.rs"]
mod palette;
mod pig;
mod puzzles;
mod returning;
mod robustness;
mod settings;
mod simulation;
mod snapshots;
mod storing;
mod strategies;
mod takeaway;
mod why;

use std::sync::{Arc, LazyLock, mpsc};

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};
use ratatui::style::Color;

use super::keys::table;
use super::screens::Setup;
use super::store::{Played, Saved, format};
use super::widgets::Look;
use super::{Answer, Drawn, Effect, Id, Job, Model, Msg, Start, update, view};
use crate::games::dice::FairRng;
use crate::games::opponent::holds::Survey;
use crate::games::rules::pig::{Hold, USUAL_GOAL};
use crate::games::solve::pig::Solution;
use crate::sim::worker::{self, Control, Progress};
use crate::sim::{Pace, Spec, Threads, Turns};

static USUAL_PIG: LazyLock<Arc<Solution>> = LazyLock::new(|| Arc::new(Solution::new(USUAL_GOAL)));

/// The words of a screen's first panel, as one line.
fn unwrapped(text: &str) -> String {
    let lines = text.lines().filter_map(|line| line.trim_start_matches('│').split('│').next());
    lines.flat_map(str::split_whitespace).collect::<Vec<_>>().join(" ")
}

/// Stands in for the runtime. Timers and runs advance only when a test says so.
#[derive(Clone)]
struct Driver {
    model: Model,
    size: Size,
    look: Look,
    effects: Vec<Effect>,
    timer: Option<Id>,
    /// How long the latest timer was set for, in milliseconds.
    delay: u64,
    recorded: Vec<Played>,
    file: Vec<Saved>,
    /// The latest check, with the programs that it has yet to report.
    check: Option<(Id, crate::check::Job)>,
    watch: Option<Id>,
    /// Every solution that was sent.
    solved: Vec<Msg>,
    run: Option<(Id, Spec)>,
    /// The survey that is going, and the hold value that it has got to.
    survey: Option<(Id, crate::games::opponent::Strategy, usize)>,
    drawn: Drawn,
}

impl Driver {
    fn new(start: Start) -> Self {
        Self::with_file(start, Vec::new(), 0)
    }

    /// Another run of the app, which has only the text of this one's file.
    fn restarted(&self, start: Start) -> Self {
        Self::with_file(start, format::read(format::written(&self.file).as_bytes()).saved, 1)
    }

    fn with_file(start: Start, file: Vec<Saved>, seed: u64) -> Self {
        let size = Size::new(80, 24);
        let mut model = Model::new(file.clone(), size, FairRng::new(seed, 0));
        let effects = update::start(&mut model, start);
        let look = Look { ascii: false, colour: true };
        let mut driver = Self {
            model,
            size,
            look,
            effects: Vec::new(),
            timer: None,
            delay: 0,
            recorded: Vec::new(),
            file,
            check: None,
            watch: None,
            solved: Vec::new(),
            run: None,
            survey: None,
            drawn: Drawn::default(),
        };
        driver.perform(effects);
        driver
    }

    fn playing(setup: Setup) -> Self {
        Self::new(Start::Play(setup))
    }

    fn send(&mut self, msg: Msg) -> &mut Self {
        let effects = update::update(&mut self.model, msg);
        self.perform(effects);
        self
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in &effects {
            match *effect {
                Effect::Timer(id, delay) => {
                    (self.timer, self.delay) = (Some(id), delay.as_millis() as u64)
                }
                Effect::Store(ref change) => change.apply(&mut self.file),
                Effect::Record(ref played) => self.recorded.push(played.clone()),
                Effect::Start(id, Job::Simulate(spec, _)) => self.run = Some((id, spec)),
                Effect::Start(id, Job::Survey(from, against, _)) => {
                    self.survey = Some((id, against, from.size()))
                }
                Effect::Start(id, Job::SolvePig(goal)) => {
                    let solution = if goal == USUAL_GOAL {
                        USUAL_PIG.clone()
                    } else {
                        Solution::new(goal).into()
                    };
                    self.solved.push(Msg::Job(id, Answer::Solved(solution)));
                    self.send(self.solved[self.solved.len() - 1].clone());
                }
                Effect::Start(id, Job::Check(ref job)) => self.check = Some((id, *job.clone())),
                Effect::Start(id, Job::Watch(_)) => self.watch = Some(id),
                Effect::Start(id, ref job) => {
                    if let Job::List(_) = job {
                        self.send(Msg::Job(id, Answer::Tried(crate::check::Confinement::Holds)));
                    }
                    _ = checking::answer(job).map(|answer| self.send(Msg::Job(id, answer)))
                }
                _ => {}
            }
        }
        self.effects = effects;
        self.effects.retain(|effect| !matches!(effect, Effect::Store(_)));
    }

    /// `⏎` is Enter, `⎋` is Esc, `⇥` is Tab, `⌫` is Backspace, and `~` lets the timer run out.
    fn press(&mut self, keys: &str) -> &mut Self {
        for typed in keys.chars() {
            let key = match typed {
                '~' => {
                    self.timer.take().map(|id| self.send(Msg::Timer(id)));
                    continue;
                }
                '⏎' => KeyCode::Enter,
                '⎋' => KeyCode::Esc,
                '⇥' => KeyCode::Tab,
                '⌫' => KeyCode::Backspace,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '⇱' => KeyCode::Home,
                '⇲' => KeyCode::End,
                _ => KeyCode::Char(typed),
            };
            self.send(Msg::Key(key.into()));
        }
        self
    }

    /// How the last message steered the run, if that was all that it did.
    fn steered(&self) -> Option<Control> {
        match self.effects[..] {
            [Effect::Steer(id, control)] if Some(id) == self.run.map(|(id, _)| id) => Some(control),
            _ => None,
        }
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.size = Size::new(width, height);
        self.send(Msg::Resize(self.size))
    }

    /// What the worker would report after really rolling the run's first `turns` turns.
    fn progress(&self, turns: u64) -> Option<Msg> {
        let (id, spec) = self.run?;
        let spec = Spec { turns: spec.turns.min(Turns::clamped(turns)), ..spec };
        let (_sender, controls) = mpsc::channel();
        let mut last = Progress::default();
        worker::run(spec, Threads::clamped(1), Control::Play(Pace::FULL), &controls, |progress| {
            last = progress
        });
        let progress = Progress { time_left: None, ..last };
        Some(Msg::Job(id, Answer::Progress(progress.into())))
    }

    fn roll(&mut self, turns: u64) -> &mut Self {
        self.send(self.progress(turns).expect("no run was started"))
    }

    /// What the survey's worker would report next.
    fn measurements(&mut self, count: usize) -> Vec<Msg> {
        let Some((id, against, next)) = &mut self.survey else { return Vec::new() };
        let (survey, holds) =
            (Survey::new(*against, USUAL_GOAL), Hold::all().skip(*next - 1).take(count));
        *next += count;
        holds.map(|hold| Msg::Job(*id, Answer::Measured(survey.figures(hold)))).collect()
    }

    fn measure(&mut self, count: usize) -> &mut Self {
        self.measurements(count).into_iter().fold(self, Self::send)
    }

    fn draw(&mut self) -> Buffer {
        let Ok(mut terminal) = Terminal::new(TestBackend::new(self.size.width, self.size.height));
        let Ok(frame) =
            terminal.draw(|frame| self.drawn = view::view(&self.model, frame, self.look));
        let buffer = frame.buffer.clone();
        update::update(&mut self.model, Msg::Drawn(self.drawn.clone()));
        buffer
    }

    fn text(&mut self) -> String {
        let buffer = self.draw();
        let rows = buffer.content.chunks(self.size.width.max(1).into());
        let lines = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
        lines.map(|line| line.trim_end().to_owned() + "\n").collect()
    }

    /// The first place where `label` is drawn.
    #[track_caller]
    fn find(&mut self, label: &str) -> Position {
        let text = self.text();
        let column = |line: &str| Some(line[..line.find(label)?].chars().count() as u16);
        let found =
            text.lines().zip(0..).find_map(|(line, y)| Some(Position::new(column(line)?, y)));
        found.unwrap_or_else(|| panic!("no {label:?} in\n{text}"))
    }

    #[track_caller]
    fn click(&mut self, label: &str) -> &mut Self {
        let position = self.find(label);
        self.send(Msg::Click(position))
    }

    #[track_caller]
    fn colour_of(&mut self, label: &str) -> Color {
        let position = self.find(label);
        self.draw()[position].fg
    }

    #[track_caller]
    fn shows(&mut self, expected: &str) -> &mut Self {
        let text = self.text();
        assert!(
            text.contains(expected) || unwrapped(&text).contains(expected),
            "no {expected:?} in\n{text}"
        );
        self
    }

    #[track_caller]
    fn hides(&mut self, unwanted: &str) -> &mut Self {
        let text = self.text();
        assert!(!text.contains(unwanted), "{unwanted:?} in\n{text}");
        self
    }
}
