//! Evidence from the edits that mend failures.

use std::collections::BTreeMap;

use super::Evidence;
use crate::diagnose::locate::edits::EditKind;
use crate::diagnose::locate::trying::TriedEdit;
use crate::words::counted;

// The weights of the least likely edit and of the likeliest, by how the edit has done.
const MENDS_EVERYTHING: [f64; 2] = [4.0, 15.0];
const BREAKS_NOTHING: [f64; 2] = [1.0, 5.5];
const BREAKS_SOME: [f64; 2] = [0.5, 4.5];
/// An edit that weighs less is not mentioned.
const MIN_MENTIONED: f64 = 1.0;

/// The evidence of each line's best edit. `share` is how much an edit counts that is not confirmed.
pub fn of_edits(tried: &[TriedEdit], share: f64) -> Vec<Evidence> {
    let of_edit = |tried: &TriedEdit| {
        let weight = weight(tried) * if tried.is_confirmed { 1.0 } else { share };
        let sentence = if weight >= MIN_MENTIONED { sentence(tried) } else { String::new() };
        Evidence::new(tried.edit.line, weight, sentence)
    };
    let mut evidence = Vec::from_iter(tried.iter().map(of_edit));
    evidence.sort_by(|one, other| one.weight.total_cmp(&other.weight));
    BTreeMap::from_iter(evidence.into_iter().map(|it| (it.line, it))).into_values().collect()
}

fn weight(tried: &TriedEdit) -> f64 {
    let [least, most] = match tried {
        TriedEdit { is_confirmed: true, .. } => MENDS_EVERYTHING,
        TriedEdit { broken: 0, .. } => BREAKS_NOTHING,
        _ => BREAKS_SOME,
    };
    (least + (most - least) * tried.edit.likelihood) * tried.quality() * tried.confidence()
}

/// It does not say what the edit is, since the user may want to find that.
fn sentence(TriedEdit { edit, failing, mended, passing, broken, .. }: &TriedEdit) -> String {
    let action = match edit.kind {
        EditKind::Change => "A small change to it",
        EditKind::Removal => "Dropping it",
        EditKind::Move => "Moving it",
        EditKind::InsertionBefore => "A statement may be missing before it: adding one",
        EditKind::InsertionAfter => "A statement may be missing after it: adding one",
    };
    let share =
        if mended == failing && *failing > 1 { "all".to_owned() } else { format!("{mended} of") };
    let breaking = match (broken, passing) {
        (_, 0) => String::new(),
        (0, _) => format!(", and breaks none of {}", counted(passing, "passing one")),
        _ => format!(", but breaks {broken} of {}", counted(passing, "passing one")),
    };
    format!("{action} mends {share} {} tried{breaking}.", counted(failing, "failing input"))
}
