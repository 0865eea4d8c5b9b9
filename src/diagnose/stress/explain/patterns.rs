//! Finds patterns that hold for every failure's output or size, whatever the puzzle.

use std::collections::HashSet;

use super::condition::Condition;
use super::evidence::{Evidence, JudgedCase};
use crate::diagnose::stress::results::Leak;
use crate::diagnose::stress::{Finding, Pattern, Tally};
use crate::framework::ErrorDirection;
use crate::words::{counted, grouped, listed, quoted};

/// Fewer failures, or fewer different answers, can follow a pattern by chance.
const MIN_EXAMPLES: usize = 3;

/// A pattern that was found, with the finding that describes it.
pub struct Match {
    pub pattern: Pattern,
    pub finding: Finding,
    /// Whether the pattern also says which cases fail, so that a condition would only mislead.
    pub says_when: bool,
}

impl Match {
    fn new(pattern: Pattern, title: String, text: &str, tallies: Vec<Tally>) -> Self {
        let finding = Finding { title, text: text.to_owned(), tallies, ..Finding::default() };
        Self { pattern, finding, says_when: false }
    }

    fn saying_when(self) -> Self {
        Self { says_when: true, ..self }
    }
}

pub fn patterns(evidence: &Evidence) -> Vec<Match> {
    let has_enough = evidence.failures().count() >= MIN_EXAMPLES;
    let of_output = [extra_output, swapped, constant_output, off_by_constant, misread];
    let of_output = of_output.into_iter().filter(|_| has_enough).find_map(|find| find(evidence));
    of_output.into_iter().chain(size_threshold(evidence)).collect()
}

pub fn leak(leak: &Leak) -> Match {
    let tally = |label: &str, wrong, total| Tally { label: label.to_owned(), wrong, total };
    let found = Match::new(
        Pattern::StateLeak,
        "A case passes alone, and fails after another.".to_owned(),
        "Look for something that is not reset between cases, or for a case that is not read to its end.",
        vec![
            tally("Files of several cases", leak.failed_files, leak.files),
            tally("Cases of the failed files, each alone", 0, leak.alone),
        ],
    );
    // A case's own facts say nothing of what an earlier one has left behind.
    found.saying_when()
}

/// The direction in which every wrong answer errs. It says less than any pattern does.
pub fn error_direction(evidence: &Evidence) -> Option<ErrorDirection> {
    /// There are only two directions, so fewer failures could all agree by chance.
    const MIN_FAILURES: usize = 10;
    shared(evidence.all_failures(), |case| evidence.error_direction(case))
        .filter(|_| evidence.failures().count() >= MIN_FAILURES)
}

/// The findings for a condition and a direction. "It prints Unknown for Angel" already says that
/// the answer is Angel, so such a part of the condition is not said again.
pub fn describe(
    evidence: &Evidence,
    condition: Option<Condition>,
    error_direction: Option<ErrorDirection>,
) -> Vec<Finding> {
    let mut tallies = condition.as_ref().map(|it| it.tallies.clone()).unwrap_or_default();
    let implied_fact = error_direction.and_then(|error_direction| error_direction.implied_fact);
    let mut findings = Vec::new();
    if let Some(words) = condition.and_then(|condition| condition.words_without(implied_fact)) {
        let title = format!("It fails only when {words}.");
        findings.push(Finding {
            title,
            tallies: std::mem::take(&mut tallies),
            ..Finding::default()
        });
    }
    if let Some(ErrorDirection { words, advice, .. }) = error_direction {
        let title = format!("Whenever it fails, {words}.");
        let text = format!("{} {advice}", in_all_failures(evidence));
        findings.push(Finding { title, text, tallies, ..Finding::default() });
    }
    findings
}

/// A finding on wrong answers among extra output. Extra output fails a case whatever its answer is,
/// and so hides them.
pub fn wrong_answers_among_extra(evidence: &Evidence) -> Option<Finding> {
    let is_wrong = |case: &&JudgedCase| {
        case.answer_among_extra.as_ref().is_some_and(|it| !it.eq_ignore_ascii_case(&case.right))
    };
    let wrong = evidence.failures().filter(is_wrong).count();
    (wrong > 0).then(|| Finding {
        title: format!("In {} with extra output, the answer is wrong too.", counted(wrong, "case")),
        text: "Print the rest to standard error, and test again to have that explained.".to_owned(),
        ..Finding::default()
    })
}

/// The value that `of` gives for every one of the cases, if they all agree.
fn shared<'a, T: PartialEq>(
    mut cases: impl Iterator<Item = &'a JudgedCase>,
    of: impl Fn(&'a JudgedCase) -> Option<T>,
) -> Option<T> {
    let first = of(cases.next()?)?;
    cases.all(|case| of(case).as_ref() == Some(&first)).then_some(first)
}

fn has_varied_answers(evidence: &Evidence) -> bool {
    HashSet::<_>::from_iter(evidence.failures().map(|case| &case.right)).len() >= MIN_EXAMPLES
}

fn in_all_failures(evidence: &Evidence) -> String {
    format!("That is so in all {} failures.", grouped(evidence.failures().count()))
}

fn in_all_cases(evidence: &Evidence) -> String {
    format!("That is so in all {} cases.", grouped(evidence.cases.len()))
}

fn swapped(evidence: &Evidence) -> Option<Match> {
    let is_swapped = |case: &JudgedCase| {
        case.answer.as_ref().is_some_and(|answer| answer.iter().rev().eq(case.right.split(' ')))
    };
    (has_varied_answers(evidence) && evidence.all_failures().all(is_swapped)).then(|| {
        let title = "Row and column are swapped.".to_owned();
        Match::new(Pattern::Swapped, title, &in_all_failures(evidence), Vec::new()).saying_when()
    })
}

fn off_by_constant(evidence: &Evidence) -> Option<Match> {
    let offsets: Vec<i64> = shared(evidence.all_failures(), |case| {
        let pairs = case.answer.as_ref()?.iter().zip(case.right.split(' '));
        pairs
            .map(|(theirs, right)| theirs.parse::<i64>().ok()?.checked_sub(right.parse().ok()?))
            .collect()
    })
    .filter(|_| has_varied_answers(evidence))?;
    let by = |offset: i64| match offset {
        0 => "right".to_owned(),
        ..0 => format!("{} too small", offset.unsigned_abs()),
        _ => format!("{offset} too large"),
    };
    let title = match offsets[..] {
        [row, column] if row == column => format!("Row and column are each {}.", by(row)),
        [row, column] => format!("The row is {}, and the column is {}.", by(row), by(column)),
        _ => format!("The answer is {}.", by(offsets[0])),
    };
    Some(Match::new(Pattern::OffByConstant, title, &in_all_failures(evidence), Vec::new()))
}

fn constant_output(evidence: &Evidence) -> Option<Match> {
    fn printed(case: &JudgedCase) -> Option<&str> {
        Some(case.printed.as_ref()?.trim())
    }
    let constant = shared(evidence.all_failures(), printed)?;
    let shown = if constant.is_empty() { "nothing".to_owned() } else { quoted(constant) };
    if shared(evidence.all_cases(), printed).is_some() {
        let title = format!("It always prints {shown}.");
        return Some(
            Match::new(Pattern::ConstantOutput, title, &in_all_cases(evidence), Vec::new())
                .saying_when(),
        );
    }
    // Many bugs end in an answer that is right elsewhere, such as 0.
    let is_an_answer = evidence.cases.iter().any(|case| case.right.eq_ignore_ascii_case(constant));
    (!is_an_answer).then(|| {
        let title = format!("Whenever it fails, it prints {shown}.");
        Match::new(Pattern::ConstantOutput, title, &in_all_failures(evidence), Vec::new())
    })
}

fn misread(evidence: &Evidence) -> Option<Match> {
    let mut fitting = evidence.misreadings(evidence.failures().next()?);
    fitting.retain(|words| {
        evidence.all_cases().all(|case| evidence.misreadings(case).contains(words))
    });
    let title = format!("It answers as if {}.", fitting.first()?);
    Some(Match::new(Pattern::Misread, title, &in_all_cases(evidence), Vec::new()).saying_when())
}

fn extra_output(evidence: &Evidence) -> Option<Match> {
    let has_the_answer = |case: &JudgedCase| {
        if let Some(answer) = &case.answer_among_extra {
            return answer.eq_ignore_ascii_case(&case.right);
        }
        // A prompt or a label may be glued to the answer.
        let is_gap = |c: char| !c.is_alphanumeric() && c != '-';
        let mut words = case.printed.as_deref().unwrap_or_default().split(is_gap);
        case.right.split(' ').all(|token| words.any(|word| word.eq_ignore_ascii_case(token)))
    };
    evidence.all_failures().all(has_the_answer).then(|| {
        let title = "The right answer is there, among other output.".to_owned();
        let advice = "A judge reads all of standard output, so print the rest to standard error.";
        Match::new(
            Pattern::ExtraOutput,
            title,
            &format!("{} {advice}", in_all_failures(evidence)),
            Vec::new(),
        )
    })
}

fn size_threshold(evidence: &Evidence) -> Option<Match> {
    /// At least `MIN_RATE` of the large cases must fail. At their rate, at least `MIN_MISSING` of
    /// the small cases would have failed too.
    const MIN_RATE: f64 = 0.25;
    const MIN_MISSING: f64 = 12.0;
    let rate = |tally: &Tally| tally.wrong as f64 / tally.total as f64;
    let measures = evidence.procedure.puzzle.measures().into_iter().enumerate();
    let thresholds = Vec::from_iter(measures.filter_map(|(index, measure)| {
        let size = |case: &JudgedCase| evidence.sizes(case)[index];
        let least =
            evidence.all_failures().map(size).min().filter(|&least| least > measure.small_size)?;
        let large =
            evidence.tally(format!("{} or more", grouped(least)), |case| size(case) >= least);
        let small =
            evidence.tally(format!("Less than {}", grouped(least)), |case| size(case) < least);
        let is_clear = rate(&large) >= MIN_RATE && rate(&large) * small.total as f64 >= MIN_MISSING;
        is_clear
            .then(|| (format!("{} is {} or more", measure.name, grouped(least)), [large, small]))
    }));
    // The best threshold has the fewest cases at or above it. The first wins a tie.
    let (words, tallies) = thresholds.iter().min_by_key(|(_, [large, _])| large.total)?;
    let ties = thresholds
        .iter()
        .filter(|(other, [large, _])| other != words && large.total == tallies[0].total);
    let mut text = "Look for an array that is too short, a number that overflows, deep recursion or a slow loop.".to_owned();
    if ties.clone().next().is_some() {
        text += &format!(" In the same cases, {}.", listed(ties.map(|(words, _)| words)));
    }
    let title = format!("It fails only when {words}.");
    Some(Match::new(Pattern::SizeThreshold, title, &text, tallies.to_vec()).saying_when())
}
