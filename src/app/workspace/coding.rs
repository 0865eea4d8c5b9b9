//! What My program does to a workspace.

use super::{Outgoing, Screen, Workspace};
use crate::app::debug::attempt::Attempt;
use crate::app::debug::program::{Coding, Job, MAX_SOURCE_BYTES, News, Outcome, Premises, Tryout};
use crate::app::navigation::Destination;
use crate::app::{Effect, FailingInput, Mode, Review};
use crate::diagnose::stress::Place;
use crate::words::grouped;

/// Beyond this a case is no contest's, and printing it for each edit would stall the page.
const MAX_CASE_BYTES: usize = 2_000_000;

impl Workspace {
    /// How a tryout ended, and whether that still holds.
    pub fn outcome(&self, tryout: Tryout) -> Option<(&Outcome, bool)> {
        self.tryouts.outcome(tryout, &self.premises())
    }

    /// The line to mark in the editor.
    pub fn blamed_line(&self) -> Option<u32> {
        [Tryout::Run, Tryout::Test].into_iter().find_map(|tryout| match self.outcome(tryout)? {
            (Ok(report), true) => report.line,
            _ => None,
        })
    }

    pub(in crate::app) fn open_editor(&mut self) {
        if !self.mode.has_editor() {
            self.enter(Mode::program());
        }
    }

    pub(in crate::app) fn code(&mut self, coding: Coding, screen: Screen) {
        self.open_editor();
        let (sources, store) = (&mut self.sources, &mut self.store);
        sources.refuse(String::new());
        match coding {
            Coding::Choose(language)
                if sources.is_experiment() && language == sources.language() => {}
            Coding::Choose(language) => sources.choose(language, store),
            Coding::Type(text) => sources.type_in(text.into(), store),
            Coding::TypeOver(text) => sources.replace(text.into(), store),
            Coding::Unreadable(why) => sources.refuse(why),
            Coding::Load { file_name, text } => sources.load(&file_name, &text, store),
            Coding::Paste(text) => sources.paste(&text, store),
            Coding::TooLarge => sources.refuse(format!(
                "Not taken: a program may have at most {} bytes.",
                grouped(MAX_SOURCE_BYTES)
            )),
            Coding::StartAfresh => sources.start_afresh(store),
            Coding::Move => sources.move_to_its_language(store),
            Coding::Experiment(language) => self.experiment_on_solution(language),
            Coding::EndExperiment => sources.end_experiment(store),
            Coding::Start(tryout) => self.start_tryout(tryout),
            Coding::Stop => self.stop_tryout(),
            Coding::Show(Tryout::Test, place) => self.show_failure_at(place, screen),
            Coding::Show(Tryout::Run, place) => self.present(
                self.selection.without_comparison(),
                Destination::Step(place.step),
                screen,
            ),
            Coding::GoToLine(line) => self.outbox.push(Outgoing::Effect(Effect::GoToLine(line))),
        }
    }

    pub(in crate::app) fn hear_from_tester(&mut self, news: News, screen: Screen) {
        let Some((Tryout::Test, tested)) = self.tryouts.hear(news) else { return };
        // If she has turned to something else meanwhile, the failure waits for her click.
        if tested == self.premises()
            && !self.is_behind()
            && self.error().is_none()
            && let Some((Ok(report), _)) = self.outcome(Tryout::Test)
            && let Some(place) = report.place.clone()
        {
            self.show_failure_at(place, screen);
        }
    }

    pub(in crate::app) fn stop_tryout(&mut self) {
        self.outbox.extend(self.tryouts.stop().map(Outgoing::Effect));
    }

    /// What one program has printed must not be drawn as the run of another.
    pub(super) fn forget_other_programs_output(&mut self) {
        let program = self.sources.identity();
        if std::mem::replace(&mut self.shown_program, program) != program {
            self.reviewer.outputs.uncover();
        }
    }

    /// Keeps her program's run in line with the case on the stage.
    pub(super) fn follow_with_program(&mut self) {
        let Some(puzzle) = self.puzzle.diagnostics() else { return };
        let now = self.premises();
        if !self.is_behind() && self.tryouts.follow(&now) {
            self.run_on_case();
        }
        let runs = self.stage.runs();
        match self.tryouts.outcome(Tryout::Run, &now) {
            Some((Ok(report), true))
                if self.tryouts.is_following() && runs.has_room_for_attempt() =>
            {
                self.program_run.require(now, || {
                    Attempt::of_case_alone(puzzle, report.traced_output(), runs.clone())
                })
            }
            _ => self.program_run.clear(),
        }
    }

    fn run_on_case(&mut self) {
        let runs = self.stage.runs();
        if self.document.text().len() / runs.source.input.case_count() > MAX_CASE_BYTES {
            let why = "This case is too large to run here. Download it, and use angelstep check.";
            self.tryouts.hear(News::Ended(Err(why.to_owned())));
        } else {
            self.send_job(Some(runs.source.input.only(runs.selection.case()).print()));
        }
    }

    fn premises(&self) -> Premises {
        let runs = self.stage.runs();
        Premises {
            program: (self.sources.draft(), self.sources.text().fingerprint()),
            judged: self.selection.judged(),
            case: (runs.source.text, runs.selection.case()),
        }
    }

    fn start_tryout(&mut self, tryout: Tryout) {
        self.stop_tryout();
        // What is drawn as hers is from an earlier tryout.
        self.reviewer.outputs.uncover();
        self.keep_listing();
        let method = self.selection.method();
        self.selection = self.selection.without_comparison();
        match tryout {
            Tryout::Test => {
                // Only the first method draws her run, and a test may have none to draw.
                self.selection = self.selection.with_method(method);
                self.tryouts.start_test(self.premises());
                self.send_job(None);
            }
            Tryout::Run => self.tryouts.start_following(&self.premises()),
        }
    }

    fn send_job(&mut self, input: Option<String>) {
        self.outbox.push(Outgoing::Effect(Effect::StartJob(Job {
            puzzle: self.about().id,
            rules: self.selection.judged().to_string(),
            language: self.sources.language(),
            source: self.sources.text().clone(),
            input,
        })));
    }

    fn show_failure_at(&mut self, Place { case, step, rules }: Place, screen: Screen) {
        let Some((Ok(report), _)) = self.outcome(Tryout::Test) else { return };
        let Some(input) = report.input.clone() else { return };
        let failure =
            FailingInput { input, output: report.traced_output(), case: case - 1, step, rules };
        self.keep_listing();
        self.review(Review::ShowFailure(failure), screen);
    }
}
