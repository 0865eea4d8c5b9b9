//! Undo during a game. The picture holds the picks, and the document holds the edits. This holds
//! the order in which the user made both, so that undo always takes back the latest change.

use crate::app::UndoDirection;
use crate::framework::GameState;

#[derive(Debug, PartialEq)]
pub enum GameChange {
    /// The picks to return to.
    Picks(GameState),
    /// One step of the document's own undo.
    Edit,
}

pub struct Game {
    state: GameState,
    /// The document's undo position, as last seen.
    position: usize,
    past: Vec<GameChange>,
    future: Vec<GameChange>,
}

impl Game {
    pub fn new(state: GameState, position: usize) -> Self {
        Self { state, position, past: Vec::new(), future: Vec::new() }
    }

    pub fn side(&self) -> &'static str {
        self.state.side
    }

    /// Records what has changed since the last call. Picks that change with an edit are part of it.
    pub fn follow(&mut self, state: GameState, position: usize, is_same_case: bool) {
        let earlier = std::mem::replace(&mut self.state, state);
        if is_same_case && earlier != self.state {
            self.record(GameChange::Picks(earlier));
        }
        (self.position..position).for_each(|_| self.record(GameChange::Edit));
        // The user has undone these edits from within the input's box.
        for _ in position..self.position {
            let latest = self.past.iter().rposition(|change| *change == GameChange::Edit);
            latest.map(|index| self.past.remove(index));
        }
        self.position = position;
    }

    pub fn can(&self, direction: UndoDirection) -> bool {
        !if direction == UndoDirection::Undo { &self.past } else { &self.future }.is_empty()
    }

    /// Returns the change that the caller must now undo or redo.
    pub fn undo_or_redo(&mut self, direction: UndoDirection) -> Option<GameChange> {
        let (ahead, behind, stride) = match direction {
            UndoDirection::Undo => (&mut self.past, &mut self.future, -1),
            UndoDirection::Redo => (&mut self.future, &mut self.past, 1),
        };
        let change = ahead.pop()?;
        behind.push(match &change {
            GameChange::Picks(state) => {
                GameChange::Picks(std::mem::replace(&mut self.state, state.clone()))
            }
            GameChange::Edit => {
                self.position = self.position.saturating_add_signed(stride);
                GameChange::Edit
            }
        });
        Some(change)
    }

    fn record(&mut self, change: GameChange) {
        self.past.push(change);
        self.future.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn picks(picks: &str) -> GameState {
        GameState { side: "Angel", picks: picks.to_owned() }
    }

    #[test]
    fn changes_are_undone_newest_first_and_only_back_to_the_start_of_the_game() {
        let mut game = Game::new(picks(""), 5);
        game.follow(picks("0-1"), 5, true);
        game.follow(picks("0-1"), 6, false);
        let undone = Vec::from_iter(std::iter::from_fn(|| game.undo_or_redo(UndoDirection::Undo)));
        assert_eq!(undone, [GameChange::Edit, GameChange::Picks(picks(""))]);
        assert_eq!(game.undo_or_redo(UndoDirection::Redo), Some(GameChange::Picks(picks("0-1"))));
    }
}
