//! A picture of a game that has not started, for the menu and the settings.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::setup::Setup;
use crate::game::pig::{Die, Hold};
use crate::solve::one_turn;
use crate::text::percent;
use crate::view::page::{Page, bottom, cells, middle, wrapped};
use crate::view::toolkit::bar::bar;
use crate::view::toolkit::dice;
use crate::view::toolkit::pile::Pile;
use crate::view::{toolkit::styles as theme, words};

const SMALLEST_PICTURE: u16 = 7;

pub fn with_rules(page: &mut Page, area: Rect, title: &str, setup: Setup) {
    let inner = page.panel(area, title);
    let rules = words::rules(setup);
    let sentences: Vec<&str> = words::first_paragraph(&rules).split_inclusive(". ").collect();
    let mut shortenings = (1..=sentences.len())
        .rev()
        .map(|kept| wrapped(&sentences[..kept].concat(), inner.width, theme::PLAIN));
    let lines = shortenings.find(|lines| lines.len() <= inner.height.into()).unwrap_or_default();
    if cells(lines.len()) + SMALLEST_PICTURE >= inner.height {
        return page.lines(inner, lines);
    }
    let [above, text] = bottom(inner, cells(lines.len()));
    page.lines(text, lines);
    let [picture, _gap] = bottom(above, 1);
    match setup {
        Setup::Takeaway(setup) => {
            Pile::untouched(setup.preset, setup.rules.heaps).draw(page, picture)
        }
        Setup::Simulation(setup) => exact_bars(page, picture, setup.hold),
        Setup::Pig(_) => dice::draw(page, picture, &[5, 3, 4, 0].map(Die::from_remainder), 4),
    }
}

fn exact_bars(page: &mut Page, area: Rect, hold: Hold) {
    let outcomes = one_turn::outcomes(hold);
    let pitch = (area.height / cells(outcomes.len())).max(1);
    let block = middle(area, area.width, pitch * cells(outcomes.len()));
    for (outcome, index) in outcomes.iter().zip(0..) {
        let colour = if outcome.score == 0 { theme::PIG } else { theme::DATA };
        let bar = Span::styled(
            bar(outcome.chance / outcomes[0].chance, area.width.saturating_sub(10)),
            colour,
        );
        for line in 1..pitch - 1 {
            page.put(block, 4, index * pitch + line, bar.clone());
        }
        let (score, chance) =
            (format!("{:>3} ", outcome.score), format!(" {}", percent(outcome.chance)));
        page.put(block, 0, index * pitch, Line::from(vec![score.into(), bar, chance.into()]));
    }
}
