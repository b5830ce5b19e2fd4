//! The game of Pig: both scores, the dice and two buttons, beside the log of turns.

mod board;
mod commentary;
pub mod preview;
mod side;
mod summary;

use ratatui::prelude::*;

use self::board::Table;
use self::side::Side;
use self::summary::Summary;
use super::{Msg, Phase, Pig};
use crate::games::rules::Player;
use crate::games::rules::pig::{Choice, Game, Position};
use crate::tui::Drawn;
use crate::tui::screens::Ending;
use crate::tui::screens::words::{self, Names};
use crate::tui::widgets::{
    Button, Buttons, Header, Map, Message, Room, Scores, Window, framed, panel, theme,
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
        let body = self.header().over(area, buf);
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
        let inner = framed(block, area, buf);
        let captions = u16::from(!matches!(screen.phase, Phase::Ended(Ending::Over { .. })));
        let buttons_height = match window.room {
            Room::Compact => 1,
            Room::Normal => 3 + captions,
            Room::Large => 5 + captions,
        };
        let [above, buttons] = inner.layout(&Layout::vertical([Fill(1), Length(buttons_height)]));
        self.buttons(game).render(buttons, buf, drawn);
        if let Phase::Ended(Ending::Over { winner, .. }) = screen.phase {
            return Summary { screen, winner, window }.render(above, buf);
        }
        let rows = [Length(Scores::height(above.height)), Fill(1), Length(2)];
        let [scores, table, message] = above.layout(&Layout::vertical(rows));
        let players = Player::BOTH.map(|it| (self.names().name(it), game.state().score(it) as i64));
        Scores {
            players: &players,
            goal: game.goal().get() as i64,
            in_turn: self.in_turn(game),
            window,
        }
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
            Phase::AfterAPig => format!("{} rolled a 1", names.name(self.in_turn(shown))),
            Phase::Choosing | Phase::Computer | Phase::Handover { .. } => {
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
            Choice::Roll => ("Enter, r or Space", "b"),
            Choice::Hold => ("r or Space", "Enter or b"),
        };
        let button = |label: &str, choice| Button::new(format!("{label:^14}"), Msg::Choose(choice));
        let buttons = vec![
            button("Roll", Choice::Roll).caption(roll_key),
            button(&hold, Choice::Hold).caption(hold_key),
        ];
        match self.screen.phase {
            Phase::Choosing => {
                let selected = Some(focus as usize);
                Buttons { buttons, selected, colour: Some(theme::player(state.mover)) }
            }
            Phase::AfterAPig | Phase::Computer | Phase::Handover { .. } => {
                Buttons::new(buttons.into_iter().map(|button| button.caption("")), None)
            }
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
        map.render(framed(block, picture, buf), buf);

        let Position { mine, theirs, turn_total } = position;
        let at = match compact {
            true => format!("{mine}–{theirs} with {turn_total}"),
            false => format!("{mine} to {theirs} with {turn_total} at stake"),
        };
        let verdict = format!("At {at}: {}. Hold on {}.", map.advice(), map.holds());
        Line::from(verdict).fg(theme::GOOD).bold().centered().render(advice, buf);
        commentary::in_a_line(&self.screen.game, self.names(), news.width).render(news, buf);
        if !matches!(self.screen.phase, Phase::Ended(_)) {
            self.buttons(&self.screen.game).render(buttons, buf, drawn);
        }
    }
}
