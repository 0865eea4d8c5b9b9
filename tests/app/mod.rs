//! The page's behaviour, without a browser.

mod editing;
mod export;
mod links;
mod playback;

use angelstep::Cell;
use angelstep::app::link::Link;
use angelstep::app::{App, Change, Device, Message, Pointer};
use angelstep::scene::{Point, cell_centre};

fn opened(fragment: &str) -> App {
    let mut app = App::new(|_| None);
    app.update(Message::Open(fragment.to_owned()));
    app
}

fn with_input(puzzle: &str, text: &str) -> App {
    opened(&Link { puzzle: puzzle.into(), input: Some(text.into()), ..Link::default() }.fragment())
}

fn operate(app: &mut App, control: &str, text: &str) {
    app.update(Change::Operate(control.into(), text.into()));
}

fn pixel(app: &App, row: u32, column: u32) -> Point {
    app.projection().project(cell_centre(Cell::new(row, column)))
}

/// Presses at the first pixel, passes the others, and lets go.
fn gesture(app: &mut App, pixels: &[Point]) {
    app.update(Pointer::Down { id: 1, at: pixels[0], device: Device::Mouse, only_pans: false });
    pixels[1..]
        .iter()
        .for_each(|&at| app.update(Pointer::Move { id: 1, at, device: Device::Mouse }));
    app.update(Pointer::Up { id: 1 });
}

fn drag(app: &mut App, cells: &[(u32, u32)]) {
    let pixels = Vec::from_iter(cells.iter().map(|&(row, column)| pixel(app, row, column)));
    gesture(app, &pixels);
}
