//! A fault's game, move by move on our own board, beside what the program printed.

mod pig;
mod pile;

use ratatui::prelude::*;

use super::checklist::prose;
use super::results::header;
use crate::check::replay::Replay;
use crate::text::escaped;
use crate::tui::Drawn;
use crate::tui::screens::check::results::Results;
use crate::tui::widgets::{Log, Message, Window, framed, panel, theme};

pub struct ReplayScreen<'a> {
    pub results: &'a Results,
    pub at: usize,
    pub log_scroll: usize,
    pub window: Window,
}

/// One move, as a game tells it.
struct Scene<'a> {
    title: String,
    words: Message,
    /// The last lines are those of this move.
    earlier: Vec<Said>,
    now: Vec<Said>,
    board: Board<'a>,
}

type Board<'a> = Box<dyn FnOnce(Rect, &mut Buffer) + 'a>;

enum Said {
    Printed(String),
    Typed(String),
}

impl StatefulWidget for ReplayScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let Self { results, at, log_scroll, window } = self;
        let Some((found, replay)) = results.replayed() else { return };
        let is_the_pick = found.kind.is_about_the_pick();
        let scene = match replay {
            Replay::Pile(replay) => {
                pile::scene(replay, is_the_pick, at, results.job.exercise, window)
            }
            Replay::Pig(replay) => pig::scene(replay, at, window),
        };
        let Some(Scene { title, words, earlier, now, board }) = scene else { return };
        let colour = if found.is_a_warning { theme::WOOD } else { theme::BAD };
        let wrong = (at + 1 == replay.length(is_the_pick)).then_some(colour);
        let words = wrong
            .map_or(words, |colour| Message::coloured(escaped(&found.finding.message), colour));

        let rows = [Length(1), Fill(1), Length(words.height(area.width).clamp(2, 4))];
        let [top, body, below] = area.layout(&Layout::vertical(rows));
        header(results, vec![results.name(results.chosen)]).render(top, buf);
        words.render(below, buf);
        let [table, side] = body.layout(
            &Layout::horizontal([Fill(5), Fill(4)]).spacing(u16::from(window.is_compact())),
        );
        let block =
            wrong.into_iter().fold(panel(&title, window), |block, it| block.border_style(it));
        board(framed(block, table, buf), buf);

        let block = panel("What it printed", window);
        let width = block.inner(side).width;
        let shown = |said: &Said, style: Style| match said {
            Said::Printed(line) => prose(&line.replace('\t', "  "), style, width),
            Said::Typed(answer) => vec![Line::styled(format!("▶ {answer}"), theme::KEY)],
        };
        let earlier = earlier.iter().flat_map(|said| shown(said, Style::new()));
        let now =
            now.iter().flat_map(|said| shown(said, wrong.map(Style::from).unwrap_or_default()));
        Log::of_lines(block, earlier.chain(now).collect(), log_scroll).render(side, buf, drawn);
    }
}
