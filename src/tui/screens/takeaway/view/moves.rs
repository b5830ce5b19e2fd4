//! The move log. Once the game is over, it flags each move that threw away a win.

use ratatui::prelude::*;
use ratatui::widgets::Row;

use crate::games::rules::takeaway::{Move, Ply};
use crate::tui::screens::Ending;
use crate::tui::screens::takeaway::{Phase, Takeaway};
use crate::tui::screens::words::Names;
use crate::tui::widgets::{Log, Window, note, panel, theme};

pub fn log(screen: &Takeaway, scrolled_back: usize, window: Window) -> Log<'static> {
    let names = Names::of(&screen.setup.opponent);
    let one_heap = screen.setup.rules.heaps.single().is_some();
    let over = screen.game.winner().is_some();
    let row = |ply @ Ply { player, before, played: Move { heap, take } }: Ply| {
        let name = if window.is_compact() { names.initials(player) } else { names.name(player) };
        let flag = if over && screen.solution.missed_win(ply).is_some() { "? " } else { "" };
        let [first, second] =
            if one_heap { [take, before.total() - take] } else { [heap + 1, take] };
        Row::new([
            Line::from(name).fg(theme::player(player)).bold(),
            Line::from(vec![flag.fg(theme::BAD).bold(), first.to_string().into()]).right_aligned(),
            Line::from(second.to_string()).right_aligned(),
        ])
    };
    let headings = if one_heap { ["", "took", "left"] } else { ["", "heap", "took"] };
    let figures = Constraint::Length(if window.is_compact() { 3 } else { 4 });
    let mut block = panel("Moves", window);
    let has_a_flag = over && screen.solution.deciding_move(&screen.game).is_some();
    if has_a_flag {
        let words = if window.is_compact() { " a slip" } else { " missed a win" };
        block =
            block.title_bottom(note(vec!["?".fg(theme::BAD).bold(), words.into()]).right_aligned());
    }
    Log {
        block,
        header: (!window.is_compact()).then(|| Row::new(headings)),
        rows: screen.game.plies().map(row).collect(),
        widths: vec![Constraint::Fill(1), figures, figures],
        selected: match screen.phase {
            Phase::Ended(Ending::Review { at, .. }) => Some(at),
            Phase::Ended(Ending::Over { .. }) => screen.solution.deciding_move(&screen.game),
            _ => None,
        },
        scrolled_back,
    }
}
