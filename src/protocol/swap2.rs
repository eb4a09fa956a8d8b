//! The Swap2 opening, in Gomocup's words and in Yixin-Board's.

use super::brain::Brain;
use super::input::Arrival;
use super::opening::yes_or_no;
use super::rejection::Rejection;
use super::words::spaced;
use crate::engine::Plan;
use crate::game::{Choice, OpeningRule};
use crate::types::{Color, Point};

impl Brain {
    pub(super) fn swap2_board(
        &mut self,
        stones: &[Point],
        arrival: &Arrival,
    ) -> Result<(), Rejection> {
        if ![0, 3, 5].contains(&stones.len()) {
            let cause = format!("SWAP2BOARD needs 0, 3 or 5 stones, not {}", stones.len());
            return Err(Rejection::Error(cause));
        }
        let plan = self.swap2_step(stones, arrival)?;
        let mut board = self.board()?;
        let mut placed: Vec<_> = plan.choices().iter().filter_map(Choice::stone).collect();
        // To take White is to make White's move.
        if placed.is_empty() && board.own == Color::White {
            placed.push(plan.continuation()[0]);
            board.play(&placed)?;
        }
        self.board = Some(board);
        self.output.line(if placed.is_empty() { "SWAP".to_owned() } else { spaced(placed) });
        Ok(())
    }

    pub(super) fn yixin_swap2_open(&mut self, arrival: &Arrival) -> Result<(), Rejection> {
        let plan = self.swap2_step(&[], arrival)?;
        self.announce_stones("SWAP2", 1, &plan);
        Ok(())
    }

    /// Only the colour is chosen here: the GUI asks for White's move separately.
    pub(super) fn yixin_swap2_choose(
        &mut self,
        stones: usize,
        arrival: &Arrival,
    ) -> Result<(), Rejection> {
        let board = self.board()?;
        if board.moves().len() != stones
            || board.alternating().len() != stones
            || board.to_move != Color::White
        {
            let cause = format!("this step needs {stones} stones and White to move: see YXBOARD");
            return Err(Rejection::Error(cause));
        }
        let plan = self.swap2_step(&board.alternating(), arrival)?;
        if plan.choices()[0] == Choice::AddTwo {
            self.announce_stones("SWAP2", 4, &plan);
        } else {
            let takes_black = yes_or_no(self.board()?.own == Color::Black);
            self.output.message(format_args!("SWAP2 SWAP{} {takes_black}", stones / 2));
        }
        Ok(())
    }

    fn swap2_step(&mut self, stones: &[Point], arrival: &Arrival) -> Result<Plan, Rejection> {
        // This refuses a point that is taken or off the board, in the words of any other command.
        self.opening(OpeningRule::Free, stones)?;
        let (first, added) = stones.split_at(stones.len().min(3));
        let mut opening = self.opening(OpeningRule::Swap2, first)?;
        if !added.is_empty() {
            opening.choose(Choice::AddTwo)?;
            added.iter().try_for_each(|&point| opening.choose(Choice::Stone(point)))?;
        }
        self.choose(&opening, arrival)
    }
}
