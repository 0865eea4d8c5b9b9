//! The workspace's handling of My program: the editor's actions, tester jobs and their results.

use super::{Outgoing, Screen, Workspace};
use crate::app::debug::program::{
    JobKind, JobResults, MAX_SOURCE_BYTES, ProgramAction, RunKey, TesterEvent, TesterJob,
    TesterResult,
};
use crate::app::navigation::Destination;
use crate::app::{Effect, FailingInput, Mode, ReviewAction};
use crate::diagnose::recording::RecordingView;
use crate::diagnose::stress::Place;
use crate::words::grouped;

/// No contest has a larger case, and printing one after each edit would stall the page.
const MAX_CASE_BYTES: usize = 2_000_000;

impl Workspace {
    /// The latest result of a test or a run, and whether it is still valid.
    pub fn outcome(&self, job_kind: JobKind) -> Option<(&TesterResult, bool)> {
        self.program_runs.outcome(job_kind, &self.run_key())
    }

    /// The recording that the user is stepping through.
    pub fn recording(&self) -> Option<&RecordingView> {
        self.program_runs.recording()?.as_deref().ok()
    }

    /// The line to mark in the editor.
    pub fn blamed_line(&self) -> Option<u32> {
        [JobKind::Run, JobKind::Test].into_iter().find_map(|job_kind| {
            match self.outcome(job_kind)? {
                (Ok(report), true) => report.line,
                _ => None,
            }
        })
    }

    pub(super) fn open_editor(&mut self) {
        if !self.mode.has_editor() {
            self.enter(Mode::program());
        }
    }

    pub fn handle_program_action(&mut self, action: ProgramAction, screen: Screen) {
        self.open_editor();
        let sources = &mut self.sources;
        let store = &mut self.store;
        sources.refuse(String::new());
        match action {
            ProgramAction::Choose(language)
                if sources.is_experiment() && language == sources.language() => {}
            ProgramAction::Choose(language) => sources.choose(language, store),
            ProgramAction::Type(text) => sources.type_in(text.into(), store),
            ProgramAction::TypeOver(text) => sources.replace(text.into(), store),
            ProgramAction::Unreadable(why) => sources.refuse(why),
            ProgramAction::Load { file_name, text } => sources.load(&file_name, &text, store),
            ProgramAction::Paste(text) => sources.paste(&text, store),
            ProgramAction::TooLarge => sources.refuse(format!(
                "Not taken: a program may have at most {} bytes.",
                grouped(MAX_SOURCE_BYTES)
            )),
            ProgramAction::StartAfresh => sources.start_afresh(store),
            ProgramAction::MoveToItsLanguage => sources.move_to_its_language(store),
            ProgramAction::Experiment(language) => self.experiment_on_solution(language),
            ProgramAction::EndExperiment => sources.end_experiment(store),
            ProgramAction::Start(job_kind) => self.start_program(job_kind, false),
            ProgramAction::Record => self.start_program(JobKind::Run, true),
            ProgramAction::MoveInRecording(movement) => {
                let effect = self.recording().map(|_| Effect::MoveInRecording(movement));
                self.outbox.extend(effect.map(Outgoing::Effect));
            }
            ProgramAction::Stop => self.stop_program(),
            ProgramAction::Show(JobKind::Test, place) => self.show_failure_at(place, screen),
            ProgramAction::Show(JobKind::Run, place) => self.present(
                self.selection.without_comparison(),
                Destination::Reported(place.step),
                screen,
            ),
            ProgramAction::GoToLine(line) => {
                self.outbox.push(Outgoing::Effect(Effect::GoToLine(line)))
            }
        }
    }

    pub fn handle_tester_event(&mut self, event: TesterEvent, screen: Screen) {
        let Some((JobKind::Test, tested)) = self.program_runs.handle_event(event) else { return };
        // Show the failure only if nothing has changed during the test. Else the user can click on
        // it.
        if tested == self.run_key()
            && !self.is_behind()
            && self.error().is_none()
            && let Some((Ok(report), _)) = self.outcome(JobKind::Test)
            && let Some(place) = report.place.clone()
        {
            self.show_failure_at(place, screen);
        }
    }

    pub fn restore_results(&mut self, results: JobResults) {
        self.program_runs.restore(results);
    }

    pub(super) fn save_results(&mut self) {
        if let Some(results) = self.program_runs.take_unsaved() {
            let save = Effect::SaveResults(self.about().id, Box::new(results));
            self.outbox.push(Outgoing::Effect(save));
        }
    }

    pub fn stop_program(&mut self) {
        self.outbox.extend(self.program_runs.stop().then_some(Outgoing::Effect(Effect::StopJob)));
    }

    /// Drops a tested program's output when the editor shows another program, so that it is not
    /// drawn as the new program's run.
    pub(super) fn forget_other_programs_output(&mut self) {
        if self.program_overlay.sync_with_editor(&self.sources) {
            self.reviewer.uncover_output();
        }
    }

    /// Reruns the user's program when the case on the stage changes, and derives its overlay.
    pub(super) fn sync_program(&mut self) {
        let Some(puzzle) = self.puzzle.diagnostics() else { return };
        let now = self.run_key();
        if !self.is_behind() && self.program_runs.follow(&now) {
            self.run_on_case();
        }
        self.program_overlay.derive(puzzle, &self.program_runs, now, self.stage.runs());
    }

    fn run_on_case(&mut self) {
        let runs = self.stage.runs();
        if self.document.text().len() / runs.source.input.case_count() > MAX_CASE_BYTES {
            let why = "This case is too large to run here. Download it, and use angelstep check.";
            self.program_runs.handle_event(TesterEvent::Ended(Err(why.to_owned())));
        } else {
            self.send_job(Some(runs.source.input.only(runs.selection.case()).print()));
        }
    }

    fn run_key(&self) -> RunKey {
        let runs = self.stage.runs();
        RunKey {
            program: (self.sources.draft(), self.sources.text().fingerprint()),
            judged: self.selection.judged().to_string(),
            case: (runs.source.text, runs.selection.case()),
        }
    }

    fn start_program(&mut self, job_kind: JobKind, is_recorded: bool) {
        self.stop_program();
        // The output that is drawn as the program's belongs to an earlier test or run.
        self.reviewer.uncover_output();
        self.selection = self.selection.without_comparison();
        match job_kind {
            JobKind::Test => {
                self.program_runs.start_test(self.run_key());
                self.send_job(None);
            }
            JobKind::Run => self.program_runs.start_following(&self.run_key(), is_recorded),
        }
    }

    fn send_job(&mut self, input: Option<String>) {
        self.outbox.push(Outgoing::Effect(Effect::StartJob(TesterJob {
            puzzle: self.about().id,
            rules: self.selection.judged().to_string(),
            language: self.sources.language(),
            source: self.sources.text().clone(),
            input,
            record: self.program_runs.is_recorded(),
        })));
    }

    fn show_failure_at(&mut self, Place { case, step, rules }: Place, screen: Screen) {
        let Some((Ok(report), _)) = self.outcome(JobKind::Test) else { return };
        let Some(input) = report.input.clone() else { return };
        let failure =
            FailingInput { input, output: report.traced_output(), case: case - 1, step, rules };
        self.review(ReviewAction::ShowFailure(failure), screen);
    }
}
