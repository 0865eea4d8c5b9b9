//! Maps each second to the passages, variables and arrays of the programs in `solutions/devils`.

use crate::framework::{Array, Arrays, CodeState, Entry, Listings, Solution};
use crate::grid::Cell;
use crate::puzzles::devils::model::board::is_dark;
use crate::puzzles::devils::model::steps::{Frame, Simulation};
use crate::words::grouped;

impl Listings for Simulation {
    fn solution(&self) -> &'static Solution {
        &Solution {
            python: include_str!("../../../../solutions/devils/walk.py"),
            cpp: include_str!("../../../../solutions/devils/walk.cpp"),
        }
    }

    fn code_state(&self, step: usize) -> CodeState {
        let frame = self.world.frame(step as u32);
        CodeState { anchors: self.anchors(frame), variables: self.variables(frame) }
    }

    fn arrays(&self, step: usize) -> Arrays {
        let second = step as u32;
        let frame = self.world.frame(step as u32);
        let entry = |[row, column]: [usize; 2]| {
            let cell = Cell::new(row as u32, column as u32);
            let poisoned_at = self.poisoned_at(cell, second);
            Entry {
                text: poisoned_at.unwrap_or(0).to_string(),
                is_set: poisoned_at.is_some(),
                is_read: second > 0 && cell == frame.angel,
                is_written: poisoned_at == Some(second),
            }
        };
        let lines = 1..self.world.case.size as usize + 1;
        let spots = [frame.zahhak, frame.angel].map(|at| [at.row as usize, at.column as usize]);
        let table = Array::grid("poisoned_at", [lines.clone(), lines], &spots, entry);

        Arrays { tables: vec![table], note: self.note(frame) }
    }
}

impl Simulation {
    /// The passages to mark: in the last second those that end the walk, and otherwise all that
    /// run.
    fn anchors(&self, frame: Frame) -> Vec<&'static str> {
        const CHECKS: [&str; 3] = ["Ogre", "Xill", "Trail"];
        if frame.step == 0 {
            return vec!["Start"];
        }
        if frame.crossed {
            return vec!["Across"];
        }
        if frame.killers.any() {
            let checks = CHECKS.into_iter().zip(frame.killers.each());
            let fatal = checks.filter_map(|(check, kills)| kills.then_some(check));
            return fatal.chain(["Death"]).collect();
        }
        let mut anchors = Vec::new();
        if frame.step > 1 {
            let [step, turn] =
                if frame.step.is_multiple_of(2) { ["Zig", "Up"] } else { ["Zag", "Left"] };
            anchors.extend([step, "Walk"]);
            anchors.extend(frame.zahhak_bounces.then_some(turn));
        }
        anchors.extend(self.poisons_new_cell(frame).then_some("Poison"));
        anchors.extend(CHECKS);
        anchors
    }

    /// Whether Zahhak is on his cell for the first time.
    fn poisons_new_cell(&self, frame: Frame) -> bool {
        self.world.poisoned_at(frame.zahhak) == Some(frame.step as u32)
    }

    /// The second in which Zahhak first stood on a cell, if he has by now.
    fn poisoned_at(&self, cell: Cell, now: u32) -> Option<u32> {
        self.world.poisoned_at(cell).filter(|&second| second <= now)
    }

    fn note(&self, frame: Frame) -> String {
        if frame.step == 0 {
            return "Each cell will hold the second in which Zahhak first stands on it. Until then \
                    it is 0, which means clean."
                .to_owned();
        }
        let hers = match self.poisoned_at(frame.angel, frame.step as u32) {
            Some(since) => format!("it has been poisoned since second {}", grouped(since)),
            None => "it is 0, and so clean".to_owned(),
        };
        let his = if self.poisons_new_cell(frame) {
            "The code writes this second into Zahhak’s cell (filled)."
        } else {
            "Zahhak has been on his cell before, so the code leaves its entry alone."
        };
        format!("{his} Then it reads hers (ringed): {hers}.")
    }

    fn variables(&self, frame: Frame) -> Vec<(&'static str, String)> {
        let case = self.world.case;
        let moves = self.world.moves(frame.step as u32);
        let [z_down, z_right] = case.bounces().map(|bounce| if moves < bounce { 1 } else { -1 });
        let mut variables = vec![
            match frame.step {
                0 => ("n", case.size.to_string()),
                second => ("second", second.to_string()),
            },
            ("row", frame.angel.row.to_string()),
            ("column", frame.angel.column.to_string()),
            ("z_row", frame.zahhak.row.to_string()),
            ("z_column", frame.zahhak.column.to_string()),
            ("z_down", z_down.to_string()),
            ("z_right", z_right.to_string()),
        ];
        if frame.step == 0 {
            let (down, right) = case.heading().delta();
            variables.extend([("down", down.to_string()), ("right", right.to_string())]);
            return variables;
        }
        variables.push(("away", frame.angel.distance(case.ogre).to_string()));
        let tests = [
            ("alike", is_dark(frame.angel) == is_dark(case.xill)),
            ("by_ogre", frame.killers.ogre),
            ("by_xill", frame.killers.xill),
            ("by_poison", frame.killers.zahhak),
        ];
        variables
            .extend(tests.map(|(name, holds)| (name, if holds { "True" } else { "False" }.into())));
        variables
    }
}
