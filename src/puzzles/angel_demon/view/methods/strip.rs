//! The line below the graph: the queue, the path, the formula, or the cost so far against A.

use super::highlights::WAITING;
use crate::puzzles::angel_demon::model::methods::frame::Event;
use crate::puzzles::angel_demon::model::methods::steps::{Search, Simulation};
use crate::puzzles::angel_demon::story::colours;
use crate::puzzles::angel_demon::view::graph::NodeStyle;
use crate::scene::{Font, Outline, Pen, Rect, Role, Scene, point};
use crate::words::{counted, grouped};

pub const HEIGHT: f64 = 52.0;
const CHIP_HEIGHT: f64 = 26.0;
const PADDING: f64 = 7.0;
const GAP: f64 = 5.0;
/// The extra pixels on either side of an item that is plain text.
const SPACE: f64 = 3.0;
const MARGIN: f64 = 8.0;
const FONT_SIZE: f64 = 14.0;
const CAPTION: Font = Font::new(11.0, Role::Dim);
/// What a row of chips leaves to its heading and its sum, in pixels.
const BESIDE_QUEUE: f64 = 150.0;
const BESIDE_COSTS: f64 = 220.0;
const SPENT: NodeStyle =
    NodeStyle { fill: Role::Tile, ink: Role::Dim, rim: Role::Tile.faded(1.0), ..NodeStyle::PLAIN };

/// An item of the line: a chip if it has a style, and otherwise plain text.
struct Item {
    text: String,
    ink: Role,
    style: Option<NodeStyle>,
    caption: &'static str,
}

impl Item {
    fn words(text: impl Into<String>, ink: Role) -> Self {
        Self { text: text.into(), ink, style: None, caption: "" }
    }

    fn chip(text: impl ToString, style: NodeStyle) -> Self {
        Self { style: Some(style), ..Self::words(text.to_string(), style.ink) }
    }

    fn captioned(self, caption: &'static str) -> Self {
        Self { caption, ..self }
    }

    fn width(&self) -> f64 {
        let width = Font::new(FONT_SIZE, self.ink).width(&self.text);
        self.style.map_or(width + 2.0 * SPACE, |_| (width + 2.0 * PADDING).max(CHIP_HEIGHT))
    }
}

pub fn draw(run: &Simulation, step: usize, scene: &mut Scene) {
    let items = items(run, step, scene.size.x);
    let width: f64 = items.iter().map(|item| item.width() + GAP).sum();
    let scale = ((scene.size.x - 2.0 * MARGIN).max(1.0) / width).min(1.0);
    let middle = scene.size.y - HEIGHT + CHIP_HEIGHT / 2.0 + MARGIN;
    let mut left = (scene.size.x - width * scale) / 2.0;
    for item in items {
        let pitch = (item.width() + GAP) * scale;
        let centre = point(left + pitch / 2.0, middle);
        left += pitch;
        if let Some(NodeStyle { fill, rim, rim_width, .. }) = item.style {
            let area = Rect::around(centre, item.width() * scale, CHIP_HEIGHT);
            scene.fill(Outline::Rect(area, 6.0), fill);
            scene.stroke(Outline::Rect(area, 6.0), Pen::new(rim, rim_width));
        }
        scene.text(centre, item.text, Font::new(FONT_SIZE * scale, item.ink));
        if !item.caption.is_empty() {
            let below = centre + point(0.0, (CHIP_HEIGHT + CAPTION.size) / 2.0 + 3.0);
            scene.text(below, item.caption, Font { size: CAPTION.size * scale, ..CAPTION });
        }
    }
}

fn items(run: &Simulation, step: usize, width: f64) -> Vec<Item> {
    let state = run.state(step);
    let room = |beside: f64| ((width - beside) / (CHIP_HEIGHT + 2.0 * GAP + 2.0)).max(3.0) as usize;
    let path = |nodes: &[usize], role| {
        let chips = nodes.iter().map(|node| Item::chip(node, NodeStyle::solid(role)));
        row("path", chips.collect(), 0, room(BESIDE_QUEUE))
    };
    match (&state.event, run.case().routes_needed()) {
        (Event::Start | Event::Goal { .. }, _) | (_, None) => Vec::new(),
        (_, Some(needed)) if !run.is_max_flow() => costs(run, step, needed, room(BESIDE_COSTS)),
        (Event::Network, _) => Vec::new(),
        (Event::Search { .. } | Event::Take { .. } | Event::SearchFails { .. }, _) => {
            queue(&state.search, matches!(state.event, Event::Take { .. }), room(BESIDE_QUEUE))
        }
        (Event::Path { nodes, .. }, _) => path(nodes, colours::SEARCH),
        (Event::Augment { nodes, .. }, _) => path(nodes, colours::FLOW),
        (Event::Cut { .. } | Event::Minimum, _) => equality(state.flow, &state.event),
        (event, Some(needed)) => formula(run, event, needed),
    }
}

/// A heading and at most `most` chips, which start at about `first` if there are too many.
fn row(heading: &str, mut chips: Vec<Item>, first: usize, most: usize) -> Vec<Item> {
    let more = |count: usize| (count > 0).then(|| Item::words("…", Role::Dim));
    let first = first.min(chips.len().saturating_sub(most));
    let later = chips.len().saturating_sub(first + most);
    let heading = Item::words(heading, Role::Dim);
    [heading]
        .into_iter()
        .chain(more(first))
        .chain(chips.drain(first..).take(most))
        .chain(more(later))
        .collect()
}

/// The nodes that left the queue last, and those that wait in it.
fn queue(search: &Search, is_taking: bool, most: usize) -> Vec<Item> {
    const MAX_TAKEN: usize = 2;
    let taken = search.queued[..search.taken].iter().zip(1..).map(|(node, place)| {
        let is_now = is_taking && place == search.taken;
        Item::chip(node, if is_now { NodeStyle::solid(colours::SEARCH) } else { SPENT })
    });
    let waiting = match search.queue() {
        [] => vec![Item::words("is empty", Role::Dim)],
        nodes => nodes.iter().map(|node| Item::chip(node, WAITING)).collect(),
    };
    let past = (search.taken > 0).then(|| row("taken", taken.collect(), search.taken, MAX_TAKEN));
    let room = most.saturating_sub(MAX_TAKEN + 1).max(MAX_TAKEN);
    past.into_iter().flatten().chain(row("queue", waiting, 0, room)).collect()
}

/// What each unit has cost, and their sum beside A.
fn costs(run: &Simulation, step: usize, needed: usize, most: usize) -> Vec<Item> {
    let state = run.state(step);
    let angel = run.case().angel;
    let paid = run.record.states[..step].iter().filter_map(|state| match state.event {
        Event::Path { cost: 0, .. } => Some(Item::chip(0, NodeStyle::solid(colours::FLOW))),
        Event::Path { cost, .. } => Some(Item::chip(cost, NodeStyle::solid(colours::ADDED_PAIR))),
        _ => None,
    });
    let sought = match state.event {
        Event::Search { .. } | Event::Relax { .. } => Some(Item::chip("?", WAITING)),
        Event::Path { cost, .. } => Some(Item::chip(cost, WAITING)),
        _ => None,
    };
    let unsent = std::iter::repeat_with(|| Item::chip("·", SPENT));
    let chips = paid.chain(sought).chain(unsent).take(needed).collect();
    let mut items = row("unit costs", chips, (state.flow + 2).saturating_sub(most), most);
    let (sign, role) = against(state.cost, angel);
    items.push(Item::words(format!("sum {} {sign} A = {}", state.cost, grouped(angel)), role));
    items
}

fn against(price: usize, angel: u64) -> (char, Role) {
    if price as u64 <= angel { ('≤', Role::Success) } else { ('>', Role::Danger) }
}

fn equality(flow: usize, event: &Event) -> Vec<Item> {
    let mut items = vec![
        Item::chip(counted(flow, "unit"), NodeStyle::solid(colours::FLOW)).captioned("the flow"),
        Item::words("=", Role::Ink),
        Item::chip(counted(flow, "edge"), NodeStyle::solid(colours::CUT)).captioned("this cut"),
    ];
    if *event == Event::Minimum {
        items.push(Item::words(format!("≤ any cut, so λ = {flow}"), Role::Ink));
    }
    items
}

/// The formula for the price. Its terms are filled in as the steps reach them.
fn formula(run: &Simulation, event: &Event, needed: usize) -> Vec<Item> {
    let [across, ends] = run.terms(needed);
    let ends = match event {
        Event::CutBound { .. } => Item::chip("?", SPENT),
        _ => Item::chip(ends, NodeStyle::solid(colours::ENDS)).captioned("2k − degrees − m"),
    };
    let mut items = vec![
        Item::words("price = max(0,", Role::Ink),
        Item::chip(across, NodeStyle::solid(colours::CUT)).captioned("k − λ"),
        Item::words(",", Role::Ink),
        ends,
    ];
    if matches!(event, Event::Price { .. } | Event::Verdict { .. }) {
        let price = run.story.price(needed);
        let angel = run.case().angel;
        let (sign, role) = against(price, angel);
        items.push(Item::words(format!(") = {price}"), Role::Ink));
        items.push(Item::words(format!("{sign} A"), role));
    } else {
        items.push(Item::words(")", Role::Ink));
    }
    items
}
