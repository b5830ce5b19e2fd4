//! The game of Pig: both scores, the dice and two buttons, beside the log of turns.

mod board;
mod commentary;
pub mod preview;
mod side;
mod summary;

use ratatui::prelude::*;

use self::board::{Scores, Table};
use self::side::Side;
use self::summary::Summary;
use super::{Msg, Phase, Pig};
use crate::games::rules::Player;
use crate::games::rules::pig::{Choice, Game, Position};
use crate::tui::Drawn;
use crate::tui::screens::Ending;
use crate::tui::screens::words::{self, Names};
use crate::tui::widgets::{
    Button, Buttons, Header, Map, Message, Room, Window, note, panel, theme,
};

pub struct PigScreen<'a> {
    pub screen: &'a Pig,
    pub log_scroll: usize,
    pub window: Window,
}

impl StatefulWidget for PigScreen<'_> {
    type State = Drawn;

    fn render(self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let [header, body] = area.layout(&Layout::vertical([Length(1), Fill(1)]));
        self.header().render(header, buf);
        if let Some(position) = self.screen.mapped_position() {
            return self.render_map(position, body, buf, drawn);
        }
        let side_width = match self.window.room {
            Room::Compact if area.width < 60 => 0,
            Room::Compact => 14,
            Room::Normal => 23,
            Room::Large => 42,
        };
        let [board, side] = body.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
        self.render_board(board, buf, drawn);
        Side { screen: self.screen, log_scroll: self.log_scroll, window: self.window }
            .render(side, buf, drawn);
    }
}

impl PigScreen<'_> {
    fn names(&self) -> Names {
        Names::of(&self.screen.setup.opponent)
    }

    fn header(&self) -> Header {
        let Pig { setup, contest, .. } = self.screen;
        Header {
            title: setup.title(),
            rule: ["a 1 loses what the turn has rolled", "a 1 loses the turn"]
                .map(String::from)
                .into(),
            aside: contest.tallies(self.names(), &words::strategy(setup.opponent)),
        }
    }

    fn render_board(&self, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let (screen, window, game) = (self.screen, self.window, &self.screen.shown());
        let mut block = panel(&self.title(game), window);
        if board::just_pigged(game) && !screen.is_reviewing() {
            block = block.border_style(theme::RIVAL);
        }
        if matches!(screen.phase, Phase::Ended(Ending::Over { .. })) && !window.is_compact() {
            block = block.title_bottom(
                note(format!("seed {}", screen.contest.seed).fg(theme::MUTED)).right_aligned(),
            );
        }
        let inner = block.inner(area);
        block.render(area, buf);

        let buttons_height = match window.room {
            Room::Compact => 1,
            Room::Normal => 4,
            Room::Large => 6,
        };
        let [above, buttons] = inner.layout(&Layout::vertical([Fill(1), Length(buttons_height)]));
        self.buttons(game).render(buttons, buf, drawn);
        if let Phase::Ended(Ending::Over { winner, .. }) = screen.phase {
            return Summary { screen, winner, window }.render(above, buf);
        }
        let rows = [Length(Scores::height(above.height)), Fill(1), Length(2)];
        let [scores, table, message] = above.layout(&Layout::vertical(rows));
        Scores { game, in_turn: self.in_turn(game), names: self.names(), window }
            .render(scores, buf);
        Table { game, reviewing: screen.is_reviewing(), window }.render(table, buf);
        commentary::of(screen, game).render(message, buf);
    }

    /// While a pig is on show, the turn is still that of whoever rolled it.
    fn in_turn(&self, shown: &Game) -> Player {
        let mover = shown.state().mover;
        if self.screen.phase == Phase::AfterAPig { mover.other() } else { mover }
    }

    fn title(&self, shown: &Game) -> String {
        let (names, state) = (self.names(), shown.state());
        match self.screen.phase {
            Phase::Ended(Ending::Over { winner, .. }) => format!(
                "{}, {} to {}",
                names.victory(winner).trim_end_matches('!'),
                state.score(winner),
                state.score(winner.other())
            ),
            Phase::Ended(Ending::Review { at, .. }) => {
                let decisions = self.screen.decisions();
                format!(
                    "Decision {} of {}",
                    decisions.partition_point(|&earlier| earlier < at) + 1,
                    decisions.len()
                )
            }
            Phase::Choosing | Phase::AfterAPig | Phase::Computer => {
                format!("{} turn", names.possessive(self.in_turn(shown)))
            }
        }
    }

    fn buttons(&self, shown: &Game) -> Buttons {
        let state = shown.state();
        let Position { mine, turn_total, .. } = state.position;
        let hold = match turn_total {
            _ if turn_total == 0 || matches!(self.screen.phase, Phase::Computer) => {
                "Hold".to_owned()
            }
            _ if mine + turn_total >= shown.goal().size() => format!("Hold {turn_total} and win"),
            _ => format!("Hold: bank {turn_total}"),
        };
        let focus = self.screen.focus;
        let (roll_key, hold_key) = match focus {
            Choice::Roll => ("Enter, r or Space", "→ Enter"),
            Choice::Hold => ("r or Space", "Enter"),
        };
        let button = |label: String, caption: &str, choice| Button {
            label: format!("{label:^14}"),
            caption: caption.to_owned(),
            msg: Msg::Choose(choice).into(),
        };
        let buttons = vec![
            button("Roll".to_owned(), roll_key, Choice::Roll),
            button(hold, hold_key, Choice::Hold),
        ];
        match self.screen.phase {
            Phase::Choosing => {
                let selected = Some(focus as usize);
                Buttons { buttons, selected, colour: Some(theme::player(state.mover)) }
            }
            Phase::AfterAPig | Phase::Computer => Buttons { buttons, selected: None, colour: None },
            Phase::Ended(Ending::Over { button, .. }) => {
                Buttons::offering(self.screen.offers(), button)
            }
            Phase::Ended(Ending::Review { .. }) => Buttons::play_on(),
        }
    }

    fn render_map(&self, position: Position, area: Rect, buf: &mut Buffer, drawn: &mut Drawn) {
        use Constraint::{Fill, Length};
        let Some(solution) = &self.screen.solution else {
            return Message::plain("Solving…").render(area.centered_vertically(Length(1)), buf);
        };
        let compact = self.window.is_compact();
        let map = Map::new(solution, position, self.window.charset);
        let rows = [
            Fill(1),
            Length(1),
            Length(1),
            Length(if self.window.is_large() { 3 } else { (!compact).into() }),
        ];
        let [picture, advice, news, buttons] = area.layout(&Layout::vertical(rows));

        let mut block = panel(&Map::title(position.theirs, compact), self.window);
        if !compact {
            block = block.title_bottom(Map::legend().right_aligned());
        }
        map.render(block.inner(picture), buf);
        block.render(picture, buf);

        let Position { mine, theirs, turn_total } = position;
        let verdict = match compact {
            true => format!(
                "At {mine}–{theirs} with {turn_total}: {}. Hold on {}.",
                map.advice(),
                map.holds()
            ),
            false => format!(
                "At {mine} to {theirs} with {turn_total} at stake: {}. Hold on {}.",
                map.advice(),
                map.holds()
            ),
        };
        Line::from(verdict).fg(theme::GOOD).bold().centered().render(advice, buf);
        commentary::in_a_line(&self.screen.game, self.names(), news.width).render(news, buf);
        if matches!(self.screen.phase, Phase::Choosing | Phase::AfterAPig | Phase::Computer) {
            self.buttons(&self.screen.game).render(buttons, buf, drawn);
        }
    }
}
