//! Points and rectangles. The y axis points down.

use std::ops::{Add, Mul, Sub};

use crate::grid::Direction;

/// Clamping that never panics, implemented for `f64`. `f64::clamp` panics on crossed bounds, and
/// its panic message would add float formatting to the page.
pub trait Limited {
    /// The nearest value between two bounds. If the bounds cross, as they can on a tiny stage, the
    /// result is `most`.
    fn limited(self, least: Self, most: Self) -> Self;
}

impl Limited for f64 {
    fn limited(self, least: Self, most: Self) -> Self {
        self.max(least).min(most)
    }
}

/// A point, a vector or a size, in pixels or in world units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// The horizontal coordinate, which grows to the right.
    pub x: f64,
    /// The vertical coordinate, which grows downwards.
    pub y: f64,
}

/// Shorthand for `Point { x, y }`.
pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    /// The unit vector (cosine, sine) for an angle of up to half a turn. It sums the Taylor series,
    /// since `f64::sin_cos` handles any angle and would add 5 KB to the page.
    pub fn at_angle(radians: f64) -> Self {
        const TERMS: u32 = 28;
        let add_term =
            |rest: Self, term: u32| point(1.0, 0.0) + rest.turned() * (radians / f64::from(term));
        (1..TERMS).rev().fold(Self::default(), add_term)
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The vector's Euclidean length.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The vector scaled to length 1. The zero vector stays zero.
    pub fn unit(self) -> Self {
        self * self.length().max(f64::EPSILON).recip()
    }

    /// The same vector, a quarter turn clockwise.
    pub fn turned(self) -> Self {
        point(-self.y, self.x)
    }

    /// Linear interpolation: `self` when `share` is 0, and `other` when it is 1.
    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }

    /// The distance to the nearest point of the segment between `from` and `to`.
    pub fn distance_to_segment(self, from: Self, to: Self) -> f64 {
        let along = (self - from).dot(to - from) / (to - from).dot(to - from).max(f64::EPSILON);
        (self - from.towards(to, along.limited(0.0, 1.0))).length()
    }
}

impl From<Direction> for Point {
    fn from(direction: Direction) -> Self {
        let (rows, columns) = direction.delta();
        point(columns.into(), rows.into())
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The top left corner.
    pub min: Point,
    /// The bottom right corner.
    pub max: Point,
}

/// The rectangle of the given size whose top left corner is at (`x`, `y`).
pub const fn rect(x: f64, y: f64, width: f64, height: f64) -> Rect {
    Rect { min: point(x, y), max: point(x + width, y + height) }
}

impl Rect {
    /// The rectangle with the given centre and size.
    pub fn around(centre: Point, width: f64, height: f64) -> Self {
        rect(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// The square with the given centre and side.
    pub fn square(centre: Point, side: f64) -> Self {
        Self::around(centre, side, side)
    }

    /// The smallest rectangle that contains the points. With no points, the result overlaps
    /// nothing.
    pub fn enclosing(points: &[Point]) -> Self {
        let far = point(f64::INFINITY, f64::INFINITY);
        points.iter().fold(Self { min: far, max: far * -1.0 }, |Self { min, max }, at| Self {
            min: point(min.x.min(at.x), min.y.min(at.y)),
            max: point(max.x.max(at.x), max.y.max(at.y)),
        })
    }

    /// The horizontal extent.
    pub fn width(self) -> f64 {
        self.max.x - self.min.x
    }

    /// The vertical extent.
    pub fn height(self) -> f64 {
        self.max.y - self.min.y
    }

    /// The point midway between the corners.
    pub fn centre(self) -> Point {
        self.min.towards(self.max, 0.5)
    }

    /// The rectangle with each side moved outwards by `margin`, or inwards if that is negative.
    pub fn grown(self, margin: f64) -> Self {
        Self { min: self.min - point(margin, margin), max: self.max + point(margin, margin) }
    }

    /// Whether a point is inside the rectangle or on its edge.
    pub fn contains(self, at: Point) -> bool {
        self.nearest(at) == at
    }

    /// Whether all of `other` is inside the rectangle.
    pub fn encloses(self, other: Self) -> bool {
        self.contains(other.min) && self.contains(other.max)
    }

    /// Whether the rectangles overlap. Touching at an edge does not count.
    pub fn overlaps(self, other: Self) -> bool {
        (self.min.x < other.max.x && other.min.x < self.max.x)
            && (self.min.y < other.max.y && other.min.y < self.max.y)
    }

    /// The distance between the closest points of two rectangles.
    pub fn gap_to(self, other: Self) -> f64 {
        let theirs = other.nearest(self.centre());
        (self.nearest(theirs) - theirs).length()
    }

    /// The rectangle's closest point to `at`.
    pub fn nearest(self, at: Point) -> Point {
        point(at.x.max(self.min.x).min(self.max.x), at.y.max(self.min.y).min(self.max.y))
    }

    /// The part that lies inside `other`. It has no area if the rectangles do not overlap.
    pub fn within(self, other: Self) -> Self {
        Self { min: other.nearest(self.min), max: other.nearest(self.max) }
    }
}

/// The `pieces + 1` evenly spaced fractions from 0 to 1 inclusive.
pub fn shares(pieces: u32) -> impl Iterator<Item = f64> {
    (0..=pieces).map(move |corner| f64::from(corner) / f64::from(pieces))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_at_an_angle_is_its_cosine_and_sine() {
        for radians in (0..=180).map(|degrees| f64::from(degrees).to_radians()) {
            let miss = Point::at_angle(radians) - point(radians.cos(), radians.sin());
            assert!(miss.length() < 1e-14, "{radians}");
        }
    }
}
