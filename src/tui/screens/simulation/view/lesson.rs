//! The lesson: one large sentence, over the view that it is about.

use ratatui::layout::Flex;
use ratatui::prelude::*;
use strum::VariantArray;

use super::spread::SpreadChart;
use crate::sim::Statistic;
use crate::text::counted;
use crate::tui::screens::simulation::lesson::sentences::{self, Sentences};
use crate::tui::screens::simulation::lesson::{Lesson, Stage};
use crate::tui::widgets::{
    BigText, Dice, EveryTurn, Exact, Header, Histogram, Room, Window, theme, wrapped,
};

pub struct LessonScreen<'a> {
    pub lesson: &'a Lesson,
    pub window: Window,
}

impl Widget for LessonScreen<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        use Constraint::{Fill, Length};
        let Self { lesson, window } = self;
        let step = format!("step {} of {}", lesson.stage as usize + 1, Stage::VARIANTS.len());
        let rule = vec![format!("roll to {}, or lose it", lesson.spread.hold()), String::new()];
        let body = Header { title: "Monte Carlo lesson".to_owned(), rule, aside: vec![step] }
            .over(area, buf);

        let (headline_height, gap) = match window.room {
            Room::Compact => (1, 0),
            Room::Normal => (4, 0),
            Room::Large => (7, 1),
        };
        let rows = [Length(headline_height), Length(2), Length(gap), Fill(1)];
        let [top, words, _, picture] = body.layout(&Layout::vertical(rows));
        let Sentences { headline, fact, comment } = sentences::of(lesson);
        let colour = if lesson.stage == Stage::Exact { theme::GOOD } else { theme::WOOD };
        BigText { text: &headline, colour, charset: window.charset }.render(top, buf);
        let mut text = Text::from_iter(wrapped(&fact, words.width).into_iter().map(Line::bold));
        text.extend((comment.chars().count() <= words.width.into()).then_some(comment));
        text.centered().render(words, buf);
        self.render_picture(picture, buf);
    }
}

impl LessonScreen<'_> {
    fn render_picture(&self, area: Rect, buf: &mut Buffer) {
        let (lesson, window, charset) = (self.lesson, self.window, self.window.charset);
        match lesson.stage {
            Stage::OneTurn => {
                let (dice, score) = (&lesson.turn.dice[..lesson.dice_shown], lesson.turn.score);
                let ending = if score == 0 { "pig".to_owned() } else { score.to_string() };
                let ending = Some(ending.fg(theme::score(score)).bold())
                    .filter(|_| !lesson.is_rolling(Stage::OneTurn));
                Dice { dice, ending, charset, flex: Flex::Center }.render(area, buf)
            }
            Stage::Guess => {
                let guess = if lesson.guess.is_empty() { "?" } else { &lesson.guess };
                BigText { text: &format!("{guess}%"), colour: theme::YOU, charset }
                    .render(area, buf)
            }
            Stage::Ten | Stage::TenMore => {
                let halves =
                    area.layout::<2>(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(1));
                let runs = [(Stage::Ten, "First run"), (Stage::TenMore, "Second run")];
                for ((stage, title), half) in
                    runs.into_iter().zip(halves).filter(|((stage, _), _)| *stage <= lesson.stage)
                {
                    let results = lesson.results(stage);
                    let title = &if window.is_compact() {
                        title.to_owned()
                    } else {
                        format!("{title}: {}", counted(results.turns, "turn"))
                    };
                    EveryTurn {
                        title,
                        rows: &results.rows,
                        ceiling: 1.0,
                        exact: Exact::Hidden,
                        window,
                    }
                    .render(half, buf);
                }
            }
            stage @ (Stage::Hundred | Stage::Million | Stage::Exact) => {
                let (rows, ceilings) = (&lesson.results(stage).rows, lesson.run(stage).ceilings);
                let exact = if stage == Stage::Exact { Exact::Shown } else { Exact::Coming };
                Histogram { rows, ceilings, exact, lit: None, window }.render(area, buf)
            }
            Stage::ManyRuns => SpreadChart {
                spread: &lesson.spread,
                followed: Statistic::Share(0),
                shows_exact: true,
                window,
            }
            .render(area, buf),
        }
    }
}
