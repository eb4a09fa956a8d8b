//! The Swap2 opening, in Gomocup's words and in Yixin-Board's.

use super::board::Board;
use super::brain::Brain;
use super::input::Arrival;
use super::rejection::Rejection;
use super::think::Goal;
use super::words::spaced;
use crate::engine::swap2::Choice;
use crate::types::{Color, Point};

impl Brain {
    pub(super) fn swap2_board(
        &mut self,
        moves: &[Point],
        arrival: &Arrival,
    ) -> Result<(), Rejection> {
        let mut board = Board::empty(self.board()?.size());
        board.play(moves)?;
        let reply = match moves.len() {
            0 => spaced(self.open(&mut board, arrival)?),
            3 | 5 => match self.choose(&mut board, arrival)? {
                Choice::Black => "SWAP".to_owned(),
                Choice::White(point) => board.play(&[point]).map(|()| point.to_string())?,
            },
            count => {
                return Err(Rejection::Error(format!(
                    "SWAP2BOARD needs 0, 3 or 5 stones, not {count}"
                )));
            }
        };
        self.board = Some(board);
        self.output.line(reply);
        Ok(())
    }

    pub(super) fn yixin_swap2_open(&mut self, arrival: &Arrival) -> Result<(), Rejection> {
        let mut board = Board::empty(self.board()?.size());
        for (number, point) in (1..).zip(self.open(&mut board, arrival)?) {
            self.output.message(format_args!("SWAP2 MOVE{number} {} {}", point.x(), point.y()));
        }
        self.board = Some(board);
        Ok(())
    }

    /// Only the colour is chosen here: the GUI asks for White's move separately.
    pub(super) fn yixin_swap2_choose(
        &mut self,
        stones: usize,
        arrival: &Arrival,
    ) -> Result<(), Rejection> {
        let mut board = self.board()?;
        if board.moves().len() != stones || board.to_move != Color::White {
            let cause = format!("this step needs {stones} stones and White to move: see YXBOARD");
            return Err(Rejection::Error(cause));
        }
        let answer = if self.choose(&mut board, arrival)? == Choice::Black { "YES" } else { "NO" };
        self.board = Some(board);
        self.output.message(format_args!("SWAP2 SWAP{} {answer}", stones / 2));
        Ok(())
    }

    fn open(&mut self, board: &mut Board, arrival: &Arrival) -> Result<Vec<Point>, Rejection> {
        let moves = self.think(board, Goal::Opening, arrival)?.lines()[0].moves().to_vec();
        board.play(&moves)?;
        Ok(moves)
    }

    fn choose(&mut self, board: &mut Board, arrival: &Arrival) -> Result<Choice, Rejection> {
        let choice = Choice::from_analysis(&self.think(board, Goal::Side, arrival)?);
        board.own = if choice == Choice::Black { Color::Black } else { Color::White };
        Ok(choice)
    }
}
