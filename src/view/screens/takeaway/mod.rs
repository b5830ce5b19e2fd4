//! A take-away game: the pile beside the move log, over the prompt.

mod coach;
mod moves;
mod prompt;

use ratatui::layout::{Constraint, Layout, Rect};

use crate::app::menu::Entry;
use crate::app::setup::Setup;
use crate::app::takeaway::{Phase, Takeaway};
use crate::game::takeaway::Game;
use crate::text::counted;
use crate::view::page::{Page, Room, middle};
use crate::view::theme;
use crate::view::widgets::pile::Pile;
use crate::view::widgets::{header, pixels};
use crate::view::words::{self, Names};

pub fn draw(page: &mut Page, area: Rect, screen: &Takeaway, log_scroll: usize) {
    let (setup, shown) = (screen.setup, screen.shown());
    let names = Names::of(&setup.opponent);
    let facts = words::game_facts(&setup.opponent, &screen.contest);
    let title = Entry::of(Setup::Takeaway(setup)).to_string();
    let body = header::draw(page, area, &title, &words::ending(setup.rules, setup.preset), &facts);
    let body = prompt::of(screen, &shown, page.room).draw(page, body);

    let side_width = Constraint::Length(page.by_room([11, 26, 32]));
    let [table, side] = body.layout(&Layout::horizontal([Constraint::Fill(1), side_width]));
    let side = if screen.contest.coach && page.room != Room::Compact {
        coach::binary_sum(page, side, &shown)
    } else {
        side
    };
    moves::draw(page, side, screen, log_scroll);

    let left = counted(shown.heaps().total() as u64, words::stick_name(setup.preset));
    let inner = page.panel(table, &format!("{left} left"));
    match screen.phase {
        Phase::Over(winner) => {
            let room = middle(inner, inner.width, inner.height.min(page.by_room([11, 11, 22])));
            pixels::banner(page, room, names.banner(winner), theme::player(winner));
        }
        _ => pile(screen, &shown).draw(page, inner),
    }
    if screen.contest.coach && !matches!(screen.phase, Phase::Over(_)) {
        page.footnote(table, coach::legend());
    }
}

fn pile(screen: &Takeaway, shown: &Game) -> Pile {
    let now = shown.heaps();
    let lifted = match screen.phase {
        Phase::Choosing(pick) | Phase::Lifting(pick) => Some(pick),
        Phase::Review(at) => screen.game.moves().get(at).copied(),
        Phase::Thinking(..) | Phase::Over(_) => None,
    };
    // Among several heaps, a lost position would put a mark on each and say nothing.
    let losing = |heap: usize| {
        let marked =
            |&size: &usize| screen.contest.coach && (size < now[heap] || now.single().is_some());
        screen.solution.losing_sizes(now, heap).filter(marked).collect()
    };
    Pile {
        now,
        lifted: lifted.map(|played| (shown.mover(), played)),
        last_move: shown.plies().last(),
        losing: (0..now.len()).map(losing).collect(),
        ..Pile::untouched(screen.setup.preset, screen.setup.rules.heaps)
    }
}
