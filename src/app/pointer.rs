//! Taps, drags and pinches on the stage, and the keyboard's cursor that stands in for them.

use super::history::Burst;
use super::{App, Mode, Pointer};
use crate::grid::Direction;
use crate::puzzle::Edit;
use crate::scene::{Grip, Point, Target};

/// A press that strays further than this many pixels is a drag.
const TAP_SLACK: f64 = 5.0;
/// How far one key press moves a node, in the world.
const NUDGE: f64 = 0.25;

/// A press that has not been released.
#[derive(Clone, Copy, Debug)]
pub struct Grab {
    /// The pixel up to which the drag has been applied.
    last: Point,
    target: Option<(Target, Grip)>,
    pub is_dragging: bool,
}

impl App {
    pub(super) fn point(&mut self, pointer: Pointer) {
        match pointer {
            Pointer::Down { id, at, only_pans } => {
                self.desk_mut().history.end_burst();
                let target = self.target_at(at).filter(|_| !only_pans && !self.stage.is_panning);
                let stage = &mut self.stage;
                stage.fingers.retain(|finger| finger.0 != id);
                stage.fingers.push((id, at));
                stage.grab = (stage.fingers.len() == 1).then_some(Grab {
                    last: at,
                    target,
                    is_dragging: false,
                });
                (stage.pointer, stage.cursor) = (Some(at), None);
            }
            Pointer::Move { id, at } => self.move_finger(id, at),
            Pointer::Up { id } => {
                self.stage.fingers.retain(|finger| finger.0 != id);
                if let Some(Grab { target, is_dragging: false, .. }) = self.stage.grab.take() {
                    self.tap(target);
                }
            }
            Pointer::Cancel => (self.stage.fingers, self.stage.grab) = (Vec::new(), None),
            Pointer::Leave => self.stage.pointer = None,
            Pointer::CursorTap => match self.stage.cursor {
                Some(_) => self.tap(self.under_cursor()),
                None => self.put_cursor(self.desk().run.first_stop(&self.current_view())),
            },
            Pointer::CursorMove(direction) => {
                self.desk_mut().history.end_burst();
                if let Some(cursor) = self.stage.cursor {
                    self.put_cursor(self.desk().run.next_stop(
                        cursor,
                        direction,
                        &self.current_view(),
                    ));
                }
            }
            Pointer::CursorDrag(direction) => self.drag_with_cursor(direction),
            Pointer::Remove => {
                if let Some(target) = self
                    .stage
                    .held
                    .map(Target::Node)
                    .or(self.under_cursor().map(|(target, _)| target))
                {
                    self.edit(Edit::Remove(target), None);
                }
            }
            Pointer::Escape if self.stage.held.is_some() => self.stage.held = None,
            Pointer::Escape if self.stage.cursor.is_some() => self.stage.cursor = None,
            Pointer::Escape => self.mode = Mode::Watch,
        }
    }

    pub(super) fn target_at(&self, at: Point) -> Option<(Target, Grip)> {
        let (target, grip) = self.draw(&self.current_view(), self.stage.size).target_at(at)?;
        Some((self.desk().run.meaning(target), grip))
    }

    fn move_finger(&mut self, id: i32, at: Point) {
        self.stage.pointer = Some(at);
        let Some(index) = self.stage.fingers.iter().position(|finger| finger.0 == id) else {
            return;
        };
        let before = std::mem::replace(&mut self.stage.fingers[index].1, at);
        if let [_, _] = self.stage.fingers[..] {
            let other = self.stage.fingers[1 - index].1;
            self.stage.pointer = None;
            self.zoom(
                (at - other).length().max(1.0) / (before - other).length().max(1.0),
                other.towards(before, 0.5),
            );
            return self.pan((at - before) * 0.5);
        }
        let Some(grab) = self
            .stage
            .grab
            .filter(|grab| grab.is_dragging || (at - grab.last).length() > TAP_SLACK)
        else {
            return;
        };
        self.stage.grab = Some(Grab { last: at, is_dragging: true, ..grab });
        match grab.target {
            None | Some((_, Grip::Pan)) => self.pan(at - grab.last),
            Some((target, grip)) => {
                let projection = self.projection();
                // A camera that followed the piece would pull it from under the pointer.
                if self.stage.is_following {
                    self.pan(Point::default());
                }
                if grip == Grip::Paint && !grab.is_dragging {
                    self.edit(Edit::Tap(target), Some(Burst::Gesture));
                }
                self.drag(target, grip, projection.unproject(grab.last), projection.unproject(at));
            }
        }
    }

    fn drag(&mut self, grabbed: Target, grip: Grip, from: Point, to: Point) {
        if grip == Grip::Place {
            let (world, desk) = (self.world(), self.desk_mut());
            desk.remember(Some(Burst::Gesture));
            desk.placed.retain(|&(target, _)| target != grabbed);
            desk.placed.push((grabbed, world.nearest(to)));
        } else {
            self.edit(Edit::Drag { grabbed, from, to }, Some(Burst::Gesture));
        }
    }

    /// Two taps on nodes are one tap on their pair.
    fn tap(&mut self, hit: Option<(Target, Grip)>) {
        let target = match (hit.map(|(target, _)| target), self.stage.held.take()) {
            (Some(Target::Node(node)), None) => return self.stage.held = Some(node),
            (Some(Target::Node(node)), Some(held)) => Target::pair(held, node),
            (Some(target), _) => target,
            (None, _) => return,
        };
        match (&self.mode, self.desk().run.as_duel()) {
            (Mode::Game(game), Some(duel)) => {
                if let Some(choice) = duel.after_tap(&game.choice, target) {
                    self.choose(Ok(choice));
                }
            }
            _ => self.edit(Edit::Tap(target), None),
        }
    }

    fn under_cursor(&self) -> Option<(Target, Grip)> {
        self.target_at(self.projection().project(self.stage.cursor?))
    }

    fn drag_with_cursor(&mut self, direction: Direction) {
        let Some(from) = self.stage.cursor else { return };
        let Some((target, grip)) = self.under_cursor().filter(|&(_, grip)| grip != Grip::Pan)
        else {
            return;
        };
        let (reach, room) = if grip == Grip::Place { (NUDGE, 0.0) } else { (1.0, -0.5) };
        let to = self.world().grown(room).nearest(from + Point::from(direction) * reach);
        self.drag(target, grip, from, to);
        self.put_cursor(to);
    }

    /// The cursor may go one cell beyond the world, and the camera keeps it in sight.
    fn put_cursor(&mut self, at: Point) {
        let (world, projection) = (self.world(), self.projection());
        self.stage.cursor = Some(world.grown(0.5).nearest(at));
        let pixel = projection.project(world.grown(-0.5).nearest(at));
        if !projection.window.contains(pixel) {
            self.pan(projection.window.centre() - pixel);
        }
    }
}
