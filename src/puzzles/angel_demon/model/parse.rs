//! The graph, then A and D: in TopCoder's notation, bare, or labelled as in source code.
//!
//! The graph is its matrix, with or without a leading n; or n and its edges as pairs.

use super::graph::{Case, Graph, MIN_ANGEL_BUDGET, NODES};
use crate::input::scan::{Block, length_while};
use crate::input::{
    InputError, Layout, Line, Reader, Refusal, Token, is_number, located, push_rows, text_start,
    values,
};
use crate::words::{counted, grouped, quoted};
use crate::work::{finish, spend};

const GRAPH_LABELS: &[&str] = &["G", "graph"];
/// The words that source code puts around a label.
const DECLARING: &[&str] =
    &["string", "vector", "std", "int", "long", "const", "auto", "let", "var", "new"];
const FROM_LAST_ROW: Layout = Layout {
    head: &[Line::Word("a row"), Line::Numbers(&["A"]), Line::Numbers(&["D"])],
    repeated: &[],
};
const LETTER_EFFORT: usize = 8;

/// Reads a case.
///
/// # Errors
///
/// Anything missing, left over or out of range, with its position.
pub fn parse(text: &str) -> Result<Case, InputError> {
    finish(in_slices(text))
}

/// Like `parse`, but pauses between slices of work.
pub async fn in_slices(text: &str) -> Result<Case, InputError> {
    located(text, read(text).await).await
}

async fn read(text: &str) -> Result<Case, Refusal> {
    let mut reader = Reader::new(text, starts_graph).await?.for_source_code();
    skip_labels(&mut reader, GRAPH_LABELS).await;
    let start = reader.clone();
    let (graph, last_row) = match graph(&mut reader).await {
        Ok(read) => read,
        Err(refusal) => return Err(flaw_in_first_row(start).await.unwrap_or(refusal)),
    };
    match (budgets(reader, graph).await, last_row) {
        (Err(refusal), Some(row)) => Err(FROM_LAST_ROW.explain(&row, usize::MAX, refusal).await),
        (case, _) => case,
    }
}

fn is_one_of(names: &[&str], word: &str) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(word))
}

fn starts_graph(line: &str) -> bool {
    let mut words = values(line).flat_map(|value| value.split([':', '<', '>']));
    let is_labelled = words
        .find(|word| !word.is_empty() && !is_one_of(DECLARING, word))
        .is_some_and(|word| is_one_of(GRAPH_LABELS, word))
        && words.any(|word| word.len() >= *NODES.start() && resembles_row(word));
    is_labelled || values(line).next().is_some_and(resembles_row)
}

async fn skip_labels(reader: &mut Reader<'_>, labels: &[&str]) {
    let is_label =
        |word: Token<'_>| is_one_of(labels, word.text) || is_one_of(DECLARING, word.text);
    while reader.peek().await.is_some_and(is_label) {
        reader.value().await;
    }
}

#[inline(always)]
fn letters(block: Block) -> u16 {
    block.lower_case().equal(b'y') | block.lower_case().equal(b'n')
}

/// Whether a word looks like a row. The test is lenient, so that a first row with a typo is
/// reported rather than taken for a heading.
fn resembles_row(word: &str) -> bool {
    let start = text_start(word);
    start.bytes().filter(|byte| b"YNyn".contains(byte)).count() * 4 >= start.len() * 3
}

/// The graph and, if it came as a matrix, a reader that is about to give its last row.
async fn graph<'a>(reader: &mut Reader<'a>) -> Result<(Graph, Option<Reader<'a>>), Refusal> {
    let mut graph = Graph::empty(node_count(reader).await?);
    skip_labels(reader, GRAPH_LABELS).await;
    if reader.peek().await.and_then(ends_of_pair).is_some() {
        read_pairs(reader, &mut graph).await?;
        return Ok((graph, None));
    }
    for node in 0..graph.sink() {
        read_row(reader, &mut graph, node).await?;
    }
    let last_row = reader.clone();
    let sink = graph.sink();
    read_row(reader, &mut graph, sink).await?;
    Ok((graph, Some(last_row)))
}

async fn node_count(reader: &mut Reader<'_>) -> Result<usize, Refusal> {
    let least = *NODES.start();
    let most = *NODES.end();
    // An N is the label of the number after it, or else a row.
    let mut labelled = reader.clone();
    skip_labels(&mut labelled, &["n"]).await;
    match reader.peek().await.filter(|first| first.text.starts_with(char::is_alphabetic)) {
        Some(row) if !labelled.peek().await.is_some_and(|next| is_number(next.text)) => {
            if NODES.contains(&row.text.len()) {
                return Ok(row.text.len());
            }
            check_letters(row, 0, row.text.len()).await?;
            let found = counted(row.text.len(), "letter");
            let most = grouped(most);
            Err(row.refusal(format!(
                "the first row has {found}, but the limits are {least} to {most} nodes"
            )))
        }
        _ => {
            *reader = labelled;
            let range = least as u64..=most as u64;
            Ok(reader.number("n, the number of nodes,", range).await?.0 as usize)
        }
    }
}

async fn read_row(reader: &mut Reader<'_>, graph: &mut Graph, node: usize) -> Result<(), Refusal> {
    let row = reader.value().await;
    let row = row.ok_or_else(|| reader.missing(&format!("row {node} of the matrix")))?;
    check_letters(row, node, graph.nodes()).await?;
    graph.read_row(node, &row.text.as_bytes().to_ascii_uppercase());
    spend(graph.nodes() * LETTER_EFFORT).await;
    if graph.has(node, node) {
        let cause = format!("node {node} has an edge to itself; the diagonal must be N");
        return Err(Refusal::new(row.offset + node, cause));
    }
    if let Some(other) = (0..node).find(|&other| graph.has(node, other) != graph.has(other, node)) {
        let cause = format!(
            "the matrix must be symmetric, but rows {other} and {node} disagree on the pair {other}-{node}"
        );
        return Err(Refusal::new(row.offset + other, cause));
    }
    Ok(())
}

async fn check_letters(row: Token<'_>, node: usize, nodes: usize) -> Result<(), Refusal> {
    let good = length_while(row.text, letters, |_| false).await;
    Err(match good {
        0 => row.refusal(format!(
            "row {node} should be here, made of Y and N, not {}",
            quoted(row.text)
        )),
        _ if good < row.text.len() => {
            let letter = quoted(&row.text[good..row.text.ceil_char_boundary(good + 1)]);
            Refusal::new(row.offset + good, format!("{letter} is neither Y nor N"))
        }
        _ if good == nodes => return Ok(()),
        _ => row.refusal(format!(
            "row {node} has {}, but there are {nodes} nodes",
            counted(good, "letter")
        )),
    })
}

/// Looks for an error in the first row. Without n, that row sets the length of the others, so an
/// error in it first shows in a later row.
async fn flaw_in_first_row(mut reader: Reader<'_>) -> Option<Refusal> {
    let first = reader.value().await?;
    let width = reader.peek().await?.text.len();
    let mut others = 0;
    while others < width && reader.value().await.is_some_and(|row| row.text.len() == width) {
        others += 1;
    }
    if width < *NODES.start() {
        None
    } else if is_number(first.text) {
        let is_binary = first.text.len() == width && !text_start(first.text).contains(|c| c > '1');
        (is_binary && others == width - 1)
            .then(|| first.refusal("rows are made of Y and N, not of 0 and 1"))
    } else if others == width - 1 {
        check_letters(first, 0, width).await.err()
    } else {
        let heading = reader.doubtful_heading().filter(|_| others == width - 2)?;
        let text = values(heading.text).next().filter(|word| word.len().abs_diff(width) <= 1)?;
        let offset = heading.offset + heading.text.find(text)?;
        check_letters(Token { text, offset, ..heading }, 0, width).await.err()
    }
}

/// The two numbers of `3-8`.
fn ends_of_pair(token: Token<'_>) -> Option<[&str; 2]> {
    let (one, other) = text_start(token.text).split_once(['-', '–'])?;
    (is_number(one) && is_number(other) && token.text.len() == text_start(token.text).len())
        .then_some([one, other])
}

async fn read_pairs(reader: &mut Reader<'_>, graph: &mut Graph) -> Result<(), Refusal> {
    while let Some(token) = reader.peek().await {
        let Some(ends) = ends_of_pair(token) else { break };
        match ends.map(|end| end.parse().ok().filter(|&node| node < graph.nodes())) {
            [Some(one), Some(other)] if one != other => graph.set_edge([one, other], true),
            _ => {
                return Err(
                    token.is_not("a pair", &format!("two of the nodes 0 to {}", graph.sink()))
                );
            }
        }
        spend(token.text.len() * LETTER_EFFORT).await;
        reader.value().await;
    }
    Ok(())
}

async fn budgets(mut reader: Reader<'_>, graph: Graph) -> Result<Case, Refusal> {
    if let Some(extra) = reader.peek().await.filter(|token| resembles_row(token.text)) {
        return Err(extra.refusal(format!("this is one row too many for {} nodes", graph.nodes())));
    }
    skip_labels(&mut reader, &["A"]).await;
    let (angel, offset) = reader.number("A", 0..=u64::MAX).await?;
    if angel < MIN_ANGEL_BUDGET {
        let why = "with fewer pairs the Angel cannot pay for a two-pair route, and the rule for Demon no longer holds";
        return Err(Refusal::new(offset, format!("A must be at least {MIN_ANGEL_BUDGET}: {why}")));
    }
    skip_labels(&mut reader, &["D"]).await;
    let (demon, _) = reader.number("D", 0..=u64::MAX).await?;
    reader.finish("A and D").await?;
    Ok(Case { graph, angel, demon })
}

pub async fn print(case: &Case) -> String {
    let nodes = case.graph.nodes();
    let head = format!("{nodes}\n");
    let tail = format!("{}\n{}\n", case.angel, case.demon);
    let mut text = String::with_capacity(head.len() + nodes * (nodes + 1) + tail.len());
    text += &head;
    for node in 0..nodes {
        push_rows(&mut text, case.graph.row(node), (1, nodes), *b"NY").await;
    }
    text + &tail
}
