//! The workspace's handling of My program: the editor's actions, tester jobs and their results.

use super::{Outgoing, Screen, Workspace};
use crate::app::debug::program::{
    JobKind, JobResults, MAX_SOURCE_BYTES, ProgramAction, RunKey, Stepping, TesterEvent, TesterJob,
    TesterResult,
};
use crate::app::navigation::Destination;
use crate::app::{Effect, FailingInput, Mode, ReviewAction};
use crate::diagnose::locate::Search;
use crate::diagnose::recording::Movement;
use crate::diagnose::stress::{Place, Report};
use crate::words::grouped;

/// No contest has a larger case, and printing one after each edit would stall the page.
const MAX_CASE_BYTES: usize = 2_000_000;

impl Workspace {
    /// The latest result of a test or a run, and whether it is still valid.
    pub fn outcome(&self, job_kind: JobKind) -> Option<(&TesterResult, bool)> {
        self.program_runs.outcome(job_kind, &self.run_key())
    }

    /// The report of the last test, if that failed and is still valid.
    pub fn failure(&self) -> Option<&Report> {
        match self.outcome(JobKind::Test)? {
            (Ok(report), true) if report.verdict.is_failure() => Some(report),
            _ => None,
        }
    }

    /// The lines to mark in the editor, the likeliest first.
    pub fn blamed_lines(&self) -> Vec<u32> {
        let suspects = self.failure().and(self.program_runs.searches().suspects.as_ref());
        let suspected = suspects.into_iter().flat_map(|it| &it.lines).map(|it| it.line);
        let reported = [JobKind::Run, JobKind::Test].into_iter().find_map(|job_kind| {
            match self.outcome(job_kind)? {
                (Ok(report), true) => report.line,
                _ => None,
            }
        });
        suspected.chain(reported).collect()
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
            ProgramAction::Start(job_kind) => self.start_program(job_kind, None),
            ProgramAction::Record => self.start_program(JobKind::Run, Some(Stepping::default())),
            ProgramAction::StepToLine(line) => self.step_to_line(line, screen),
            ProgramAction::MoveInRecording(movement) => self.move_in_recording(movement),
            ProgramAction::Correct { role, name } => {
                if let Some(stepping) = self.program_runs.stepping_mut() {
                    stepping.correct(role, name);
                    self.program_runs.forget_run();
                }
            }
            ProgramAction::FindFix if self.failure().is_some() => self.program_runs.want_fix(),
            ProgramAction::FindFix => {}
            ProgramAction::ApplyFix => self.apply_fix(),
            ProgramAction::CloseRecording => self.stop_job(),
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
        let is_recording = matches!(event, TesterEvent::Recording(_));
        let has_suspects = matches!(event, TesterEvent::FoundSuspects(_));
        match self.program_runs.handle_event(event) {
            Some((JobKind::Test, tested)) => self.show_result_of_test(&tested, screen),
            None if is_recording => self.move_stage_to_recording(),
            None if has_suspects => self.draw_recognised_run(screen),
            _ => {}
        }
    }

    fn show_result_of_test(&mut self, tested: &RunKey, screen: Screen) {
        // Show the failure only if nothing has changed during the test. Else the user can click on
        // it.
        if *tested == self.run_key()
            && !self.is_behind()
            && self.error().is_none()
            && let Some((Ok(report), _)) = self.outcome(JobKind::Test)
            && let Some(place) = report.place.clone()
        {
            self.show_failure_at(place, screen);
        }
    }

    /// Draws the failing run from the program's variables, if its input is still on the stage. The
    /// stage goes to the first wrong step, unless the user has moved it.
    fn draw_recognised_run(&mut self, screen: Screen) {
        let Some((report, place)) = self.failure().and_then(|it| Some((it, it.place.clone()?)))
        else {
            return;
        };
        let text = self.document.text();
        if report.input.as_deref() != Some(text) || self.program_runs.is_following() {
            return;
        }
        let is_unmoved = place.rules == self.selection.judged().to_string()
            && self.player.step() == self.run().counterpart(place.step);
        match self.program_runs.searches().suspects.as_ref().and_then(|it| it.step) {
            Some(step) if is_unmoved => self.show_failure_at(Place { step, ..place }, screen),
            _ => {
                self.reviewer.cover_output(text.fingerprint(), Some(report.traced_output().into()))
            }
        }
    }

    fn step_to_line(&mut self, line: u32, screen: Screen) {
        let Some(place) = self.failure().and_then(|report| report.place.clone()) else { return };
        self.show_failure_at(Place { rules: String::new(), ..place }, screen);
        self.start_program(
            JobKind::Run,
            Some(Stepping::opening_at(Some(Movement::ToSuspect(line)))),
        );
    }

    fn apply_fix(&mut self) {
        let Some(fix) = self.failure().and(self.program_runs.searches().fix.clone()) else {
            return;
        };
        let Some(source) = fix.source else { return };
        self.sources.type_in(source.into(), &mut self.store);
        let changed = fix.diff.iter().find(|(_, mark, _)| mark != " ");
        self.outbox.extend(changed.map(|&(line, ..)| Outgoing::Effect(Effect::GoToLine(line))));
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
        self.stop_searching("The search was stopped.");
        self.stop_job();
    }

    fn stop_searching(&mut self, why: &str) {
        let was_searching = self.program_runs.stop_searching(why);
        self.outbox.extend(was_searching.then_some(Outgoing::Effect(Effect::StopJob)));
    }

    fn stop_job(&mut self) {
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
        if self.failure().is_none() {
            self.stop_searching(
                "The search was stopped, since the program or its rules have changed.",
            );
        } else if let Some(search) = self.program_runs.start_search() {
            self.send_job(None, Some(search));
        }
        self.program_overlay.derive(puzzle, &self.program_runs, now, self.stage.runs());
    }

    fn run_on_case(&mut self) {
        let runs = self.stage.runs();
        if self.document.text().len() / runs.source.input.case_count() > MAX_CASE_BYTES {
            let why = "This case is too large to run here. Download it, and use angelstep check.";
            self.program_runs.handle_event(TesterEvent::Ended(Err(why.to_owned())));
        } else {
            self.send_job(Some(runs.source.input.only(runs.selection.case()).print()), None);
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

    fn start_program(&mut self, job_kind: JobKind, stepping: Option<Stepping>) {
        self.stop_job();
        // The output that is drawn as the program's belongs to an earlier test or run.
        self.reviewer.uncover_output();
        self.selection = self.selection.without_comparison();
        match job_kind {
            JobKind::Test => {
                self.program_runs.start_test(self.run_key());
                self.send_job(None, None);
            }
            JobKind::Run => self.program_runs.start_following(&self.run_key(), stepping),
        }
    }

    fn send_job(&mut self, input: Option<String>, search: Option<Search>) {
        // After an edit of the case, the new recording opens at the stage's step.
        let at_stage = self.movement_to_stage();
        let mut stepping = self.program_runs.stepping_mut().filter(|_| input.is_some());
        let opening = stepping.as_mut().and_then(|it| {
            it.is_led_by_stage = it.opening.is_none() && at_stage.is_some();
            it.opening.take().or(at_stage)
        });
        let corrections = stepping.as_ref().map(|it| it.corrections.clone());
        self.outbox.push(Outgoing::Effect(Effect::StartJob(TesterJob {
            puzzle: self.about().id,
            rules: self.selection.judged().to_string(),
            language: self.sources.language(),
            source: self.sources.text().clone(),
            input,
            record: corrections.is_some(),
            opening,
            corrections: corrections.unwrap_or_default(),
            search,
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
