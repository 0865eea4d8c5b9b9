//! What the graph's picture needs from a simulation. Every method shares the story's layout and
//! tools, and may reuse the pictures of some of the story's steps.

use std::rc::Rc;

use super::layout::Layout;
use crate::framework::{Story, View};
use crate::puzzles::angel_demon::model::steps::Simulation;
use crate::scene::Scene;

pub trait GraphSteps: Story + 'static {
    /// The pixels below the legend that [`Self::draw_strip`] has to itself.
    const STRIP: f64 = 0.0;
    /// The pixels that are kept free for a longer legend than the story's.
    const ABOVE_LEGEND: f64 = 0.0;
    /// Whether the chart of the winners for other budgets is shown beside the stage.
    const HAS_BUDGET_CHART: bool = false;

    /// The story of the same case.
    fn story(run: &Rc<Self>) -> Rc<Simulation>;

    /// The story's step whose picture is reused for this step, if any.
    fn story_step(&self, step: usize) -> Option<usize>;

    /// Draws a step for which `story_step` gives `None`.
    fn draw_step(&self, _context: DrawContext<'_>, _as_matrix: bool, _scene: &mut Scene) {}

    fn draw_strip(&self, _step: usize, _scene: &mut Scene) {}
}

impl GraphSteps for Simulation {
    const HAS_BUDGET_CHART: bool = true;

    fn story(run: &Rc<Self>) -> Rc<Simulation> {
        run.clone()
    }

    fn story_step(&self, step: usize) -> Option<usize> {
        Some(step)
    }
}

/// The graph and its layout, without the highlights of any step.
#[derive(Clone, Copy)]
pub struct DrawContext<'a> {
    pub run: &'a Simulation,
    pub layout: &'a Layout,
    /// A node that was tapped and waits for a second one.
    pub held: Option<usize>,
    pub view: &'a View<'a>,
}
