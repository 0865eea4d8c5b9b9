//! Clips dashed lines to the stage. A renderer computes every dash of a line, visible or not, and
//! when zoomed in a line can be hundreds of times as long as the stage.

use super::{Point, Rect};

/// The parts of a polyline that are within `area`. Each starts a whole number of dash periods along
/// the line, so clipping does not move the dashes.
pub fn parts_within(line: &[Point], period: f64, area: Rect) -> Vec<Vec<Point>> {
    let mut parts: Vec<Vec<Point>> = Vec::new();
    let mut way = 0.0;
    for &[from, to] in line.array_windows() {
        let length = (to - from).length();
        if let Some([enters, leaves]) = crossing(from, to, area) {
            let end = from.towards(to, leaves);
            match parts.last_mut().filter(|_| enters == 0.0) {
                Some(part) => part.push(end),
                None => {
                    let into_period = ((way + enters * length) / period).fract() * period;
                    let start = from.towards(to, enters) - (to - from).unit() * into_period;
                    parts.push(vec![start, end]);
                }
            }
        }
        way += length;
    }
    parts
}

/// The fractions of a segment's length at which it enters and leaves `area`.
fn crossing(from: Point, to: Point, area: Rect) -> Option<[f64; 2]> {
    // The fractions are infinite on an axis along which the segment does not move.
    let between = |from: f64, to: f64, min: f64, max: f64| {
        let [one, other] = [min, max].map(|edge| (edge - from) / (to - from));
        (one.min(other), one.max(other))
    };
    let across = between(from.x, to.x, area.min.x, area.max.x);
    let down = between(from.y, to.y, area.min.y, area.max.y);
    let enters = across.0.max(down.0).max(0.0);
    let leaves = across.1.min(down.1).min(1.0);
    (enters <= leaves).then_some([enters, leaves])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scene::{point, rect};

    const STAGE: Rect = rect(0.0, 0.0, 64.0, 64.0);

    #[test]
    fn a_line_on_the_stage_stays_whole_and_one_beside_it_goes() {
        let line = vec![point(1.0, 1.0), point(1.0, 30.0), point(50.0, 30.0)];
        assert_eq!(parts_within(&line, 10.0, STAGE), [line]);
        for beside in [[(-9.0, 1.0), (-9.0, 50.0)], [(-50.0, 10.0), (10.0, -50.0)]] {
            assert!(parts_within(&beside.map(|(x, y)| point(x, y)), 10.0, STAGE).is_empty());
        }
    }

    #[test]
    fn a_line_that_passes_twice_keeps_its_dashes_in_place() {
        let line = [(-1_003.0, 5.0), (1_045.0, 5.0), (1_045.0, 9.0), (-1_003.0, 9.0)];
        let parts = parts_within(&line.map(|(x, y)| point(x, y)), 10.0, STAGE);
        let rounded = |part: &Vec<Point>| Vec::from_iter(part.iter().map(|at| at.x.round()));
        // The second part starts 3,030 pixels along: 2,048 to the right, 4 down and 978 back.
        assert_eq!(Vec::from_iter(parts.iter().map(rounded)), [[-3.0, 64.0], [67.0, 0.0]]);
    }
}
