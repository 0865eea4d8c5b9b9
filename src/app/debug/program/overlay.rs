//! The run of the user's program that is drawn over the stage.

use std::rc::Rc;

use super::{JobKind, ProgramRuns, RunKey, Sources};
use crate::app::analysis::Runs;
use crate::app::analysis::derived::Derived;
use crate::app::debug::attempt::Attempt;
use crate::app::persist::Draft;
use crate::framework::AnyDiagnostics;

/// The user's program's run of the case on the stage, ready to be drawn.
#[derive(Default)]
pub struct ProgramOverlay {
    attempt: Derived<RunKey, Option<Rc<Attempt>>>,
    /// The [identity](Sources::identity) of the program whose output may be on the stage.
    program: Option<(Draft, usize)>,
}

impl ProgramOverlay {
    /// The run to draw. The outer `None` means that the program does not follow the stage.
    pub fn attempt(&self) -> Option<&Option<Rc<Attempt>>> {
        self.attempt.get()
    }

    pub fn is_pending(&self) -> bool {
        self.attempt.is_pending()
    }

    pub fn work(&mut self) -> bool {
        self.attempt.work()
    }

    /// Notes the program in the editor. Returns whether it has replaced another one.
    pub fn sync_with_editor(&mut self, sources: &Sources) -> bool {
        let program = sources.identity();
        self.program.replace(program).is_some_and(|earlier| earlier != program)
    }

    /// Starts to compare the program's latest run with `runs`, if that run is valid for `now`.
    pub fn derive(
        &mut self,
        puzzle: &'static dyn AnyDiagnostics,
        program_runs: &ProgramRuns,
        now: RunKey,
        runs: &Rc<Runs>,
    ) {
        let is_drawn = program_runs.is_following() && runs.has_room_for_attempt();
        match program_runs.outcome(JobKind::Run, &now) {
            Some((Ok(report), true)) if is_drawn => self.attempt.require(now, || {
                Attempt::of_case_alone(puzzle, report.traced_output(), runs.clone())
            }),
            _ => self.attempt.clear(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::persist::Store;

    #[test]
    fn typing_keeps_the_program_and_a_paste_over_it_makes_it_another() {
        let mut store = Store::empty();
        let mut sources = Sources::new(None);
        let mut overlay = ProgramOverlay::default();
        assert!(!overlay.sync_with_editor(&sources));
        sources.type_in("print(1)".into(), &mut store);
        assert!(!overlay.sync_with_editor(&sources));
        sources.replace("print(2)".into(), &mut store);
        assert!(overlay.sync_with_editor(&sources));
        assert!(!overlay.sync_with_editor(&sources));
    }
}
