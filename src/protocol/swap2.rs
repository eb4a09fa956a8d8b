//! The Swap2 opening, in Gomocup's words and in Yixin-Board's.

use super::command::Refusal;
use super::input::Ticket;
use super::output::spaced;
use super::session::Session;
use super::table::Table;
use super::think::Goal;
use crate::engine::swap2::Choice;
use crate::types::{Color, Point};

impl Session {
    pub(super) fn swap2_board(&mut self, moves: &[Point], ticket: &Ticket) -> Result<(), Refusal> {
        let mut table = Table::empty(self.table()?.size());
        table.play(moves)?;
        let reply = match moves.len() {
            0 => spaced(self.open(&mut table, ticket)?),
            3 | 5 => match self.choose(&mut table, ticket)? {
                Choice::Black => "SWAP".to_owned(),
                Choice::White(point) => table.play(&[point]).map(|()| point.to_string())?,
            },
            count => {
                return Err(Refusal::Error(format!(
                    "SWAP2BOARD needs 0, 3 or 5 stones, not {count}"
                )));
            }
        };
        self.table = Some(table);
        self.output.line(reply);
        Ok(())
    }

    pub(super) fn yixin_swap2_open(&mut self, ticket: &Ticket) -> Result<(), Refusal> {
        let mut table = Table::empty(self.table()?.size());
        for (number, point) in (1..).zip(self.open(&mut table, ticket)?) {
            self.output.message(format_args!("SWAP2 MOVE{number} {} {}", point.x(), point.y()));
        }
        self.table = Some(table);
        Ok(())
    }

    /// Only the colour is chosen here: the GUI asks for White's move separately.
    pub(super) fn yixin_swap2_choose(
        &mut self,
        stones: usize,
        ticket: &Ticket,
    ) -> Result<(), Refusal> {
        let mut table = self.table()?;
        if table.moves().len() != stones || table.to_move != Color::White {
            let cause = format!("this step needs {stones} stones and White to move: see YXBOARD");
            return Err(Refusal::Error(cause));
        }
        let answer = if self.choose(&mut table, ticket)? == Choice::Black { "YES" } else { "NO" };
        self.table = Some(table);
        self.output.message(format_args!("SWAP2 SWAP{} {answer}", stones / 2));
        Ok(())
    }

    fn open(&mut self, table: &mut Table, ticket: &Ticket) -> Result<Vec<Point>, Refusal> {
        let moves = self.think(table, Goal::Opening, ticket)?.lines()[0].moves().to_vec();
        table.play(&moves)?;
        Ok(moves)
    }

    fn choose(&mut self, table: &mut Table, ticket: &Ticket) -> Result<Choice, Refusal> {
        let choice = Choice::from_analysis(&self.think(table, Goal::Side, ticket)?);
        table.own = if choice == Choice::Black { Color::Black } else { Color::White };
        Ok(choice)
    }
}
