//! The move log, which becomes the review once the game is over.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::takeaway::{Phase, Takeaway};
use crate::game::takeaway::{Move, Ply};
use crate::view::page::{Page, Room};
use crate::view::theme;
use crate::view::widgets::log;
use crate::view::words::Names;

pub fn draw(page: &mut Page, area: Rect, screen: &Takeaway, scroll: usize) {
    let names = Names::of(&screen.setup.opponent);
    let single = screen.setup.rules.heaps.single().is_some();
    let compact = page.room == Room::Compact;
    let over = screen.game.winner().is_some();
    let (mut lines, mut reviewed_line) = (Vec::new(), None);
    for (index, ply) in screen.game.plies().enumerate() {
        let Ply { player, before, played: Move { heap, take } } = ply;
        let left = before.total() - take;
        let name = if compact {
            format!("{:3}", names.initials(player))
        } else {
            format!("{:8}", names.name(player))
        };
        let figures = match (compact, single) {
            (true, true) => format!("{take:>2}{left:>3}"),
            (true, false) => format!("{:>2}:{take:<2}", heap + 1),
            (false, true) => format!("{take:>6}{left:>6}"),
            (false, false) => format!("{:>6}{take:>6}", heap + 1),
        };
        let better = if over { screen.solution.missed_win(ply) } else { None };
        let flag = match (better, compact) {
            (None, _) => "",
            (_, true) => "?",
            (_, false) => " ?",
        };
        let mut line = Line::from(vec![
            Span::styled(name, theme::player(player)),
            figures.into(),
            Span::styled(flag, theme::BAD),
        ]);
        if screen.phase == Phase::Review(index) {
            line = Line::styled(line.to_string(), theme::player(player).reversed());
            reviewed_line = Some(lines.len());
        }
        lines.push(line);
        if let Some(Move { heap, take }) = better.filter(|_| !compact) {
            let better = if single {
                format!("take {take}")
            } else {
                format!("{take} of heap {}", heap + 1)
            };
            lines.push(Line::styled(format!(" better: {better}"), theme::GOOD.not_bold()));
        }
    }
    // The log follows the review, with a little of what came next below it.
    let following = reviewed_line.map_or(0, |line| lines.len().saturating_sub(line + 2));
    let heading = match (compact, single) {
        (true, _) => "",
        (false, true) => "          took  left",
        (false, false) => "          heap  took",
    };
    log::draw(page, area, "Moves", heading.into(), lines, scroll + following);
}
