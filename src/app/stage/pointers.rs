//! Turns presses and moves into taps, drags, pans and pinches.
//!
//! A mouse drags whatever it presses. A finger also scrolls the page, so it must rest on the
//! picture before it can drag. A pan may also start with a sideways move, since the page does not
//! scroll sideways.

use crate::scene::{DragAction, Point, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Mouse,
    Finger,
}

impl Device {
    /// A press that strays further than this many pixels is no tap.
    fn slack(self) -> f64 {
        match self {
            Self::Mouse => 5.0,
            Self::Finger => 10.0,
        }
    }
}

/// The meaning of a pointer move. Positions are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Motion {
    Drag {
        grabbed: Target,
        action: DragAction,
        is_first: bool,
        origin: Point,
        from: Point,
        to: Point,
    },
    Pan(Point),
    Pinch {
        factor: f64,
        anchor: Point,
        shift: Point,
    },
}

/// What a press has landed on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landing {
    /// The picture, with the target at that pixel, if any.
    On(Option<(Target, DragAction)>),
    /// The press only moves the camera.
    Camera,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Undecided,
    /// A finger has rested long enough to take hold.
    Held,
    Dragging(Target, DragAction),
    Panning,
}

#[derive(Clone, Copy, Debug)]
struct Press {
    device: Device,
    landing: Landing,
    origin: Point,
    /// The last position that was reported as a motion.
    last: Point,
    phase: Phase,
}

#[derive(Debug, Default)]
pub struct Pointers {
    /// The id and position of each pointer that is down.
    down: Vec<(i32, Point)>,
    press: Option<Press>,
    mouse: Option<Point>,
}

impl Pointers {
    pub fn press(&mut self, id: i32, at: Point, device: Device, landing: Landing) {
        self.down.retain(|pointer| pointer.0 != id);
        self.down.push((id, at));
        self.mouse = (device == Device::Mouse).then_some(at);
        let press = Press { device, landing, origin: at, last: at, phase: Phase::Undecided };
        self.press = (self.down.len() == 1).then_some(press);
    }

    pub fn is_pressed(&self) -> bool {
        self.press.is_some()
    }

    /// The finger that is down has not moved for a while.
    pub fn hold(&mut self) {
        if let Some(Press { phase: phase @ Phase::Undecided, device: Device::Finger, .. }) =
            &mut self.press
        {
            *phase = Phase::Held;
        }
    }

    /// `can_pan` is whether any of the picture may be out of sight.
    pub fn travel(&mut self, id: i32, at: Point, device: Device, can_pan: bool) -> Option<Motion> {
        self.mouse = (device == Device::Mouse).then_some(at);
        let index = self.down.iter().position(|pointer| pointer.0 == id)?;
        let before = std::mem::replace(&mut self.down[index].1, at);
        if self.down.len() == 2 {
            let other = self.down[1 - index].1;
            let factor = (at - other).length().max(1.0) / (before - other).length().max(1.0);
            return Some(Motion::Pinch {
                factor,
                anchor: other.towards(before, 0.5),
                shift: (at - before) * 0.5,
            });
        }
        let press = self.press?;
        let is_first = matches!(press.phase, Phase::Undecided | Phase::Held);
        if is_first && (at - press.origin).length() <= press.device.slack() {
            return None;
        }
        let phase = if is_first { press.decide(at, can_pan) } else { Some(press.phase) };
        self.press = phase.map(|phase| Press { phase, last: at, ..press });
        Some(match phase? {
            Phase::Dragging(grabbed, action) => Motion::Drag {
                grabbed,
                action,
                is_first,
                origin: press.origin,
                from: press.last,
                to: at,
            },
            _ => Motion::Pan(at - press.last),
        })
    }

    /// Gives the pixel that was tapped and what is there, if this ends a tap on the picture.
    pub fn release(&mut self, id: i32) -> Option<(Point, Option<Target>)> {
        self.down.retain(|pointer| pointer.0 != id);
        match self.press.take()? {
            Press { phase: Phase::Undecided, landing: Landing::On(hit), origin, .. } => {
                Some((origin, hit.map(|hit| hit.0)))
            }
            _ => None,
        }
    }

    /// Ends the press, since its target may no longer exist.
    pub fn end_drag(&mut self) {
        self.press = None;
    }

    pub fn cancel(&mut self) {
        self.down.clear();
        self.press = None;
    }

    pub fn leave(&mut self) {
        self.mouse = None;
    }

    /// The pixel that is being pointed at: by a mouse that drags nothing, or a resting finger.
    pub fn pointing_at(&self) -> Option<Point> {
        match self.press {
            Some(Press { phase: Phase::Held, origin, .. }) => Some(origin),
            Some(Press { phase: Phase::Dragging(..) | Phase::Panning, .. }) => None,
            _ => self.mouse,
        }
    }

    /// Whether the fingers that are down belong to the picture, so that the page must not scroll.
    pub fn keeps_fingers(&self) -> bool {
        let is_decided =
            |press: Press| press.phase != Phase::Undecided || press.landing == Landing::Camera;
        self.down.len() > 1 || self.press.is_some_and(is_decided)
    }
}

impl Press {
    /// The phase that the press enters when it first moves, to `at`. `None` lets the browser
    /// scroll.
    fn decide(self, at: Point, can_pan: bool) -> Option<Phase> {
        let Landing::On(hit) = self.landing else { return Some(Phase::Panning) };
        let has_hold = self.device == Device::Mouse || self.phase == Phase::Held;
        let is_sideways = (at - self.origin).x.abs() > (at - self.origin).y.abs();
        match hit {
            Some((
                target,
                action @ (DragAction::Paint | DragAction::Carry | DragAction::Place),
            )) if has_hold => Some(Phase::Dragging(target, action)),
            _ => (has_hold || is_sideways && can_pan).then_some(Phase::Panning),
        }
    }
}
