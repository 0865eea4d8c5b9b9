//! Links that open the page at a place of a report, with the program's output and trace.

use super::arguments::LinkTarget;
use crate::diagnose::stress::{Place, Report};
use crate::framework::{AnyPuzzle, Rules};
use crate::link::{Link, input_parameter, output_parameter};
use crate::work::finish;

/// The length limit of one parameter. Terminals and browsers take more, but a longer link would
/// bury the report.
const MAX_PARAMETER_BYTES: usize = 8_000;

/// Makes the links of one report, which all carry the same input and output.
pub struct Links<'a> {
    puzzle: &'a dyn AnyPuzzle,
    judged: &'a Rules,
    page: &'a str,
    /// The input encoded as a parameter, if it fits in a link.
    input: Option<String>,
    output: Option<String>,
    /// The name of the part that did not fit: "trace" or "output".
    left_out: Option<&'static str>,
    /// The case, from 1, that `input` begins with.
    first_case: usize,
}

impl<'a> Links<'a> {
    /// Links without contents.
    pub fn new(puzzle: &'a dyn AnyPuzzle, judged: &'a Rules, target: &'a LinkTarget) -> Self {
        let page = target.page_url.split('#').next().unwrap_or_default();
        Self { puzzle, judged, page, input: None, output: None, left_out: None, first_case: 1 }
    }

    pub fn of_report(
        puzzle: &'a dyn AnyPuzzle,
        judged: &'a Rules,
        target: &'a LinkTarget,
        report: &Report,
    ) -> Self {
        let mut links = Self::new(puzzle, judged, target);
        if let Some(input) = &report.input {
            links.set_contents(
                1,
                input,
                report.output.as_deref().unwrap_or_default(),
                &report.trace(),
            );
        }
        links
    }

    /// Sets what the links hold. If not all fits, the trace is dropped first, and then the output.
    /// If the input does not fit, there are no links and the result is false.
    pub fn set_contents(
        &mut self,
        first_case: usize,
        input: &str,
        printed: &str,
        trace: &str,
    ) -> bool {
        let short = |parameter: &String| parameter.len() <= MAX_PARAMETER_BYTES;
        let fits = |output: &String| finish(output_parameter(output)).filter(short).is_some();
        self.first_case = first_case;
        self.input = finish(input_parameter(input)).filter(short);
        let outputs = [
            (format!("{}\n{trace}", printed.trim_end()), None),
            (printed.to_owned(), Some("trace")),
        ];
        let fitting = outputs.into_iter().find(|(output, _)| fits(output));
        let (output, left_out) = fitting.unwrap_or((String::new(), Some("output")));
        self.output = Some(output).filter(|output| !output.trim().is_empty());
        self.left_out = left_out;
        self.input.is_some()
    }

    pub fn left_out(&self) -> Option<&'static str> {
        self.left_out
    }

    pub fn to(&self, Place { case, step, rules }: &Place) -> Option<String> {
        let drawn = Rules::parse(rules, &self.puzzle.rules()).ok()?;
        // The page draws the right run beside a mistake's by default, so `versus` is then left out.
        let is_implied = drawn.readings() == *self.judged || drawn == *self.judged;
        let link = Link {
            puzzle: self.puzzle.about().id.to_owned(),
            output: self.output.clone(),
            case: case.checked_sub(self.first_case)?,
            step: Some(*step),
            rules: rules.clone(),
            versus: (!is_implied).then(|| self.judged.to_string()),
            ..Link::default()
        };
        Some(format!("{}{}", self.page, link.fragment(Some(self.input.as_deref()?))))
    }
}
