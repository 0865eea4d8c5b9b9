//! The picture's view, layout and game as the parameters of a link.

use std::rc::Rc;

use super::GraphPicture;
use crate::puzzles::angel_demon::view::game::reply::Side;
use crate::puzzles::angel_demon::view::graph::lines;
use crate::puzzles::angel_demon::view::graph_steps::GraphSteps;
use crate::puzzles::angel_demon::view::layout::Layout;
use crate::puzzles::angel_demon::view::layout::placement::Placement;
use crate::words::joined;

impl<R: GraphSteps> GraphPicture<R> {
    pub(super) fn link_settings(&self) -> Vec<(&'static str, String)> {
        let view = if self.shows_matrix { "matrix" } else { "graph" };
        let is_usual = self.shows_matrix == lines::is_too_dense(&self.story.case.graph);
        let [places, order] = self.layout_settings();
        [("view", (!is_usual).then(|| view.to_owned())), ("layout", places), ("order", order)]
            .into_iter()
            .filter_map(|(name, value)| Some((name, value?)))
            .chain(self.game.settings())
            .collect()
    }

    pub(super) fn read_link_settings(&mut self, setting: &dyn Fn(&str) -> Option<String>) {
        let is_usually_matrix = lines::is_too_dense(&self.story.case.graph);
        self.shows_matrix = setting("view").map_or(is_usually_matrix, |view| view == "matrix");
        self.held = None;
        let asked = [setting("layout"), setting("order")];
        if asked != self.layout_settings() {
            let mut layout = Layout::clone(self.automatic_layout());
            let [places, order] = asked.map(Option::unwrap_or_default);
            layout.read_places(&places);
            layout.read_order(&order);
            self.placement = Placement::new(Rc::new(layout));
        }
        let side = setting("game");
        self.game.play(Side::BOTH.into_iter().find(|known| side.as_deref() == Some(known.id())));
        self.game.type_picks(setting("pairs").unwrap_or_default());
    }

    /// The nodes' places and order for a link. Each is `None` if it is the automatic layout's.
    fn layout_settings(&self) -> [Option<String>; 2] {
        let layout = self.placement.goal();
        let automatic = self.automatic_layout();
        [
            (layout.places != automatic.places).then(|| layout.write_places()),
            (layout.order != automatic.order).then(|| joined(&layout.order, ",")),
        ]
    }
}
