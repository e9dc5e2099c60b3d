//! From a saved position to a state. Its shape is checked here, and the rest by the audit.

use super::state::State;
use crate::components::Exhibit;
use crate::{Figure, Position, ZooVadis};
use baize_rules::{Problem, ensure};

impl ZooVadis {
    pub(crate) fn restore(&self, position: &Position) -> Result<State, Problem> {
        let (table, board) = (&position.table, self.board());
        let lengths = [
            table.species.len(),
            table.reserves.len(),
            table.ready_tiles.len(),
            table.players.len(),
            position.hands.len(),
        ];
        ensure(
            lengths == [usize::from(self.options.players); 5],
            "The species, reserves, tiles, players and hands must each list every seat once.",
        )?;
        for (index, species) in table.species.iter().enumerate() {
            ensure(
                !table.species[..index].contains(species),
                "Two seats have the same species.",
            )?;
            let chosen = self.options.species[index];
            ensure(
                chosen.is_none_or(|chosen| chosen == *species),
                "A seat has another species than the options give it.",
            )?;
        }
        let mut crowds = [0; Exhibit::COUNT];
        for &(exhibit, figure) in &table.figures {
            let is_owned = !matches!(figure, Figure::Animal(seat) if !self.is_seated(seat));
            ensure(
                is_owned,
                "An animal belongs to a seat that is not in the game.",
            )?;
            ensure(
                board.size(exhibit) > 0,
                "A figure is in an exhibit that is not on the board.",
            )?;
            crowds[exhibit.index()] += 1;
            if crowds[exhibit.index()] > self.capacity(exhibit) {
                return Err(Problem::new(format!(
                    "There are too many figures in {exhibit}."
                )));
            }
        }
        for (index, &(space, _)) in table.laurels.iter().enumerate() {
            let is_taken = table.laurels[..index]
                .iter()
                .any(|(other, _)| *other == space);
            if is_taken || board.space(space).is_none() {
                return Err(Problem::new(format!(
                    "There is no free laurel space on {space}."
                )));
            }
        }
        ensure(
            table.last_move.is_none_or(|last| self.is_seated(last.seat)),
            "The last move is by a seat that is not in the game; correct or remove last_move.",
        )?;
        let mut state = self.lay_out(table);
        state.hands[..position.hands.len()].copy_from_slice(&position.hands);
        state.bag = position.bag.iter().rev().copied().collect();
        self.audit_state(&state)?;
        Ok(state)
    }
}
