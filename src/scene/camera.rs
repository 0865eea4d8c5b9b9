//! From a puzzle's own coordinates (the world) to pixels, and back.

use super::{Limited, Point, Rect, point};

/// What the user has zoomed and panned to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The world point in the middle of the window.
    pub centre: Point,
    /// Pixels per world unit.
    pub scale: f64,
}

impl Camera {
    /// The largest scale that `fit` chooses, since larger cells only look empty.
    const LARGEST_FIT: f64 = 96.0;
    const LARGEST_SCALE: f64 = 240.0;

    /// The camera that shows all of `world`.
    pub fn fit(world: Rect, window: Rect) -> Self {
        let scale = (window.width() / world.width()).min(window.height() / world.height());
        Self { centre: world.centre(), scale: scale.limited(f64::EPSILON, Self::LARGEST_FIT) }
    }

    /// The nearest camera whose centre is within `world`, and whose scale is within the zoom
    /// limits.
    pub fn kept_on(self, world: Rect, window: Rect) -> Self {
        let smallest = Self::fit(world, window).scale / 2.0;
        Self {
            centre: world.nearest(self.centre),
            scale: self.scale.limited(smallest, Self::LARGEST_SCALE),
        }
    }
}

/// The mapping between world coordinates and pixels: a camera, and the window that it fills.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    /// The zoom and the pan.
    pub camera: Camera,
    /// The pixels in which the world is shown: the stage without its margins.
    pub window: Rect,
}

impl Projection {
    /// Pixels per world unit.
    pub fn scale(self) -> f64 {
        self.camera.scale
    }

    /// The pixel at which a world point appears.
    pub fn project(self, world: Point) -> Point {
        self.window.centre() + (world - self.camera.centre) * self.scale()
    }

    /// The world point at a pixel.
    pub fn unproject(self, screen: Point) -> Point {
        self.camera.centre + (screen - self.window.centre()) * self.scale().recip()
    }

    /// The pixels that a world rectangle covers.
    pub fn project_rect(self, world: Rect) -> Rect {
        Rect { min: self.project(world.min), max: self.project(world.max) }
    }

    /// The part of the world that the window shows.
    pub fn visible(self) -> Rect {
        Rect { min: self.unproject(self.window.min), max: self.unproject(self.window.max) }
    }

    /// The camera at another scale, with the same world point under the pixel `anchor`.
    pub fn rescaled(self, scale: f64, anchor: Point) -> Camera {
        let offset = (anchor - self.window.centre()) * scale.recip();
        Camera { centre: self.unproject(anchor) - offset, scale }
    }
}

/// The pixels around the window that are kept for coordinates, legends and tables.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Margins {
    /// The width of the left margin.
    pub left: f64,
    /// The height of the top margin.
    pub top: f64,
    /// The width of the right margin.
    pub right: f64,
    /// The height of the bottom margin.
    pub bottom: f64,
}

impl Margins {
    /// The area inside the margins on a stage of `size` pixels. It is at least one pixel each way.
    pub fn window(self, size: Point) -> Rect {
        let min = point(self.left, self.top);
        let max = size - point(self.right, self.bottom);
        Rect { min, max: point(max.x.max(min.x + 1.0), max.y.max(min.y + 1.0)) }
    }
}
