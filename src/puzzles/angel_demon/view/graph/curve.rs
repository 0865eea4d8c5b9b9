//! The line of a pair, which bends round the nodes in its way. All lengths are in pixels.

use std::f64::consts::PI;

use super::FEW_NODES;
use crate::puzzles::angel_demon::model::graph::Pair;
use crate::scene::{Limited, Point, Rect, point};

const CORNERS: u32 = 24;
/// A line keeps this far from a node's rim if it can, in the node's radii.
const CLEARANCE: f64 = 0.45;
/// Bends are tried in steps of `BEND_STEP` radii, up to `WIDEST_BEND` of the line's length, and for
/// at least `MIN_STEPS` steps.
const BEND_STEP: f64 = 0.5;
const WIDEST_BEND: f64 = 0.4;
const MIN_STEPS: i32 = 8;
/// In a small graph, a bend starts this many steps deep for each node that it must pass. So the
/// lines along a row of nodes nest, and do not coincide.
const STEPS_PER_NODE_PASSED: i32 = 4;
/// If no symmetric bend is clear, the bend leans towards one end by these shares.
const LEANS: [f64; 5] = [0.0, 0.8, -0.8, 2.0, -2.0];

pub struct Curve(pub Vec<Point>);

impl Curve {
    pub fn length(&self) -> f64 {
        self.0.array_windows().map(|&[from, to]| (to - from).length()).sum()
    }

    /// The point `way` pixels along the curve, and the curve's direction there.
    pub fn at(&self, mut way: f64) -> (Point, Point) {
        let mut found = Default::default();
        for &[from, to] in self.0.array_windows() {
            let direction = (to - from).unit();
            found = (from + direction * way, direction);
            way -= (to - from).length();
            if way <= 0.0 {
                break;
            }
        }
        found
    }

    pub fn at_share(&self, share: f64) -> Point {
        self.at(self.length() * share).0
    }

    pub fn distance_to(&self, at: Point) -> f64 {
        let distances = self.0.array_windows().map(|&[from, to]| at.distance_to_segment(from, to));
        distances.fold(f64::MAX, f64::min)
    }
}

#[derive(Clone, Copy)]
pub struct Disc {
    pub centre: Point,
    pub radius: f64,
}

impl Disc {
    pub fn area(self) -> Rect {
        Rect::square(self.centre, 2.0 * self.radius)
    }
}

pub struct Curves<'a> {
    /// Each node's disc.
    pub discs: &'a [Disc],
    /// How far the pair (0, n−1) swings out.
    pub swing: f64,
}

impl Curves<'_> {
    /// The curve from a pair's first node to its second. It has the same shape both ways.
    pub fn between(&self, [from, to]: Pair, may_bend: bool) -> Curve {
        let low = from.min(to);
        let high = from.max(to);
        let start = self.discs[low].centre;
        let end = self.discs[high].centre;
        let length = (end - start).length();
        let way = (end - start).unit();
        let is_swung = high - low == self.discs.len() - 1 && self.swing > 0.0;
        let usual = if is_swung { CurveShape::Swing(self.swing) } else { CurveShape::Straight };
        let shape = if may_bend {
            let others =
                self.discs.iter().enumerate().filter(|&(node, _)| node != low && node != high);
            let turned = others.map(|(_, disc)| {
                let offset = disc.centre - start;
                Disc { centre: point(offset.dot(way), offset.dot(way.turned())), ..*disc }
            });
            let is_level =
                |disc: &Disc| (-disc.radius..length + disc.radius).contains(&disc.centre.x);
            self.clearest(usual, length, &Vec::from_iter(turned.filter(is_level)))
        } else {
            usual
        };
        let corners = shape.corners(length).map(|at| start + way * at.x + way.turned() * at.y);
        let mut corners = Vec::from_iter(corners);
        if from > to {
            corners.reverse();
        }
        Curve(corners)
    }

    /// The plainest shape that is clear of the discs, or else the one that comes least close.
    fn clearest(&self, usual: CurveShape, length: f64, discs: &[Disc]) -> CurveShape {
        let step = self.discs[1].radius * BEND_STEP;
        let steps = ((length * WIDEST_BEND / step) as i32).max(MIN_STEPS);
        let is_in_the_way =
            |&&disc: &&Disc| CurveShape::Straight.clearance(length, disc) < CLEARANCE;
        let passed = if self.discs.len() <= FEW_NODES {
            discs.iter().filter(is_in_the_way).count()
        } else {
            0
        };
        let first = (passed as i32 * STEPS_PER_NODE_PASSED).clamp(1, steps);
        let bends = LEANS.into_iter().flat_map(|lean| {
            let depths = (first..=steps).chain((1..first).rev()).flat_map(|steps| [steps, -steps]);
            depths.map(move |steps| CurveShape::Bend { depth: f64::from(steps) * step, lean })
        });
        let mut best = (f64::MIN, usual);
        for shape in [usual].into_iter().chain(bends) {
            let mut clearances = discs.iter().map(|&disc| shape.clearance(length, disc));
            let least = clearances
                .try_fold(CLEARANCE, |least, next| (next > best.0).then(|| least.min(next)));
            match least {
                Some(least) if least >= CLEARANCE => return shape,
                Some(least) => best = (least, shape),
                None => {}
            }
        }
        best.1
    }
}

/// A line from the origin along the x axis.
#[derive(Clone, Copy)]
enum CurveShape {
    Straight,
    /// Half an ellipse of that depth.
    Swing(f64),
    Bend {
        depth: f64,
        lean: f64,
    },
}

impl CurveShape {
    fn corners(self, length: f64) -> impl Iterator<Item = Point> {
        let pieces = if matches!(self, Self::Straight) { 1 } else { CORNERS };
        (0..=pieces).map(move |corner| {
            let share = f64::from(corner) / f64::from(pieces);
            let share = match self {
                Self::Swing(_) => (1.0 - Point::at_angle(share * PI).x) / 2.0,
                _ => share,
            };
            point(share * length, self.offset(share))
        })
    }

    fn offset(self, share: f64) -> f64 {
        let arch = 4.0 * share * (1.0 - share);
        match self {
            Self::Straight => 0.0,
            Self::Swing(depth) => depth * arch.max(0.0).sqrt(),
            Self::Bend { depth, lean } => depth * arch * (1.0 + lean * (1.0 - 2.0 * share)),
        }
    }

    /// How far the line passes from a disc's rim, in the disc's radii. The distance is measured to
    /// the chord of the stretch that is level with the disc.
    fn clearance(self, length: f64, Disc { centre, radius }: Disc) -> f64 {
        let [from, to] = [centre.x - radius / 2.0, centre.x + radius / 2.0].map(|x| {
            let x = x.limited(0.0, length);
            point(x, self.offset(x / length))
        });
        let distance = if from == to {
            (centre - from).length()
        } else {
            (centre - from).dot((to - from).unit().turned()).abs()
        };
        distance / radius - 1.0
    }
}
