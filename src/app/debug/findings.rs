//! What Check my output finds in one output.

use std::rc::Rc;

use crate::app::document::text::Text;
use crate::diagnose::Diagnosis;
use crate::framework::{AnyDiagnostics, Input, Remark, Rules};

/// A diagnosis with, if an answer is wrong, the step that refutes it.
pub type Findings = (Diagnosis, Option<Remark>);

pub async fn diagnose(
    puzzle: &dyn AnyDiagnostics,
    input: Input,
    judged: Rules,
    output: Text,
) -> Rc<Findings> {
    let diagnosis = Diagnosis::new(puzzle, &input, &judged, &output).await;
    let objection = match &diagnosis.fault {
        Some(fault) => {
            Some(fault.objection(&*puzzle.reference_run(&input, fault.case, &judged).await))
        }
        None => None,
    };
    Rc::new((diagnosis, objection))
}
