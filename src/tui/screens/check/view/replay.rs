//! A fault's game, move by move on the pile, beside what the program printed.

use ratatui::prelude::*;

use super::checklist::prose;
use super::results::header;
use crate::check::Exercise;
use crate::check::judge::takeaway::Variant;
use crate::check::replay::{Replay, Step, game_after};
use crate::games::rules::Player;
use crate::games::rules::takeaway::{Amounts, Game, Last, Move, Rules};
use crate::text::escaped;
use crate::tui::Drawn;
use crate::tui::screens::check::results::Results;
use crate::tui::widgets::{Art, BigText, Log, Message, Pile, Window, panel, theme};

pub struct ReplayScreen<'a> {
    pub results: &'a Results,
    pub at: usize,
    pub log_scroll: usize,
    pub window: Window,
}

impl StatefulWidget for ReplayScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let Self { results, at, log_scroll, window } = self;
        let Some((found, replay, steps)) =
            results.replayed().filter(|(_, _, steps)| at < steps.len())
        else {
            return;
        };
        let (step, is_wrong) = (&steps[at], at + 1 == steps.len());
        let colour = if found.is_a_warning { theme::WOOD } else { theme::BAD };
        let words = match step.mover {
            _ if is_wrong => Message::coloured(escaped(&found.finding.message), colour),
            Player::One => Message::plain(format!("You type {}.", step.amount)),
            Player::Two => {
                Message::coloured(format!("The computer takes {}.", step.amount), theme::RIVAL)
            }
        };
        let rows = [Length(1), Fill(1), Length(words.height(area.width).clamp(2, 4))];
        let [top, body, below] = area.layout(&Layout::vertical(rows));
        header(results, vec![results.name(results.chosen)]).render(top, buf);
        words.render(below, buf);

        let [table, side] = body.layout(
            &Layout::horizontal([Fill(5), Fill(4)]).spacing(u16::from(window.is_compact())),
        );
        let left = replay.start - step.earlier.iter().sum::<i64>();
        let mut block = panel(&format!("Move {} of {}, from {left}", at + 1, steps.len()), window);
        if is_wrong {
            block = block.border_style(colour);
        }
        match game_before(replay, step) {
            Some(game) => {
                let take = step.amount.parse::<usize>().map(|take| take.min(game.heaps().total()));
                let is_23 = matches!(results.job.exercise, Exercise::Takeaway(game) if game.variant == Variant::TwentyThree);
                let pile =
                    Pile::new(&game, if is_23 { Art::Toothpick } else { Art::Matchstick }, window);
                let lifted = take.ok().map(|take| Move { heap: 0, take });
                Pile { lifted, ..pile }.render(block.inner(table), buf, &mut Drawn::default());
            }
            None => {
                BigText { text: &left.to_string(), colour: theme::WOOD, charset: window.charset }
                    .render(block.inner(table), buf)
            }
        }
        block.render(table, buf);

        let block = panel("What it printed", window);
        let lines =
            dialogue(replay, &steps[..=at], is_wrong.then_some(colour), block.inner(side).width);
        Log::of_lines(block, lines, log_scroll).render(side, buf, drawn);
    }
}

/// None for a pile that is too large to draw.
fn game_before(replay: &Replay, step: &Step) -> Option<Game> {
    let rules = Rules {
        heaps: replay.start.to_string().parse().ok()?,
        amounts: Amounts::ANY,
        last: Last::Loses,
    };
    game_after(rules, replay.first, &step.earlier)
}

fn dialogue(
    replay: &Replay,
    steps: &[Step],
    last: Option<Color>,
    width: u16,
) -> Vec<Line<'static>> {
    let printed = |lines: &[String], style: Style| -> Vec<Line> {
        lines.iter().flat_map(|line| prose(&line.replace('\t', "  "), style, width)).collect()
    };
    let mut lines = printed(&replay.opening, Style::new());
    for (index, step) in steps.iter().enumerate() {
        lines.extend(
            (step.mover == Player::One)
                .then(|| Line::styled(format!("▶ {}", step.amount), theme::KEY)),
        );
        let colour = last.filter(|_| index + 1 == steps.len());
        lines.extend(printed(&step.printed, colour.map(Style::from).unwrap_or_default()));
    }
    lines
}
