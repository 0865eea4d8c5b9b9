//! Removes the local tests that TopCoder's plug-ins write into a file, which are not submitted.

/// The marks around those tests.
const CUT_MARKS: [[&str; 2]; 2] = [["BEGIN CUT HERE", "END CUT HERE"], ["CUT begin", "CUT end"]];

/// Blanks the cut lines, so that the others keep their numbers. A part that is never closed is cut
/// only if `is_solution` holds for the text before it. Otherwise the solution may be inside it.
pub(super) fn without_local_tests(text: &str, is_solution: impl Fn(&str) -> bool) -> String {
    let is_mark = |line: &str, mark: &str| {
        let line = line.trim();
        line.starts_with(['/', '#']) && line.trim_start_matches(['/', '#']).trim_start() == mark
    };
    let mut lines: Vec<_> = text.lines().collect();
    for [begin, end] in CUT_MARKS {
        let mut start = None;
        for index in 0..lines.len() {
            if is_mark(lines[index], begin) {
                start.get_or_insert(index);
            } else if is_mark(lines[index], end) {
                lines[start.take().unwrap_or(index)..=index].fill("");
            }
        }
        if let Some(start) = start.filter(|&start| is_solution(&lines[..start].join("\n"))) {
            lines[start..].fill("");
        }
    }
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}
