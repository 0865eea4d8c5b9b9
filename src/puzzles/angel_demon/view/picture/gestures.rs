//! What a tap or a drag on the graph does.

use super::GraphPicture;
use crate::framework::{Drag, Outcome, Response};
use crate::puzzles::angel_demon::model::edit::Edit;
use crate::puzzles::angel_demon::model::graph::{Pair, pair};
use crate::puzzles::angel_demon::view::graph_steps::GraphSteps;
use crate::scene::Target;

impl<R: GraphSteps> GraphPicture<R> {
    pub(super) fn tap(&mut self, target: Option<Target>) -> Response<Edit> {
        let target = target.map(|target| self.resolve(target));
        match (target, self.held.take()) {
            (Some(Target::Node(node)), None) => self.held = Some(node),
            (Some(Target::Pair(one, other)), _) if one != other => {
                return self.toggle(pair(one, other));
            }
            _ => {}
        }
        Ok(Outcome::Done)
    }

    fn toggle(&mut self, pair: Pair) -> Response<Edit> {
        if self.game.is_on() {
            self.game.toggle(pair)
        } else {
            Ok(Outcome::Edit(Edit::Toggle(pair)))
        }
    }

    pub(super) fn remove(&mut self, target: Target) -> Response<Edit> {
        match (target, self.game.is_on()) {
            (Target::Pair(one, other), true) => self.game.drop_pick([one, other]),
            (Target::Pair(one, other), false) => Ok(Outcome::Edit(Edit::RemoveEdge([one, other]))),
            (Target::Node(node), false) => {
                self.held = None;
                self.removed = Some(node);
                Ok(Outcome::Edit(Edit::RemoveNode(node)))
            }
            _ => Ok(Outcome::Done),
        }
    }

    pub(super) fn drag(&mut self, drag: Drag) -> Outcome<Edit> {
        let Target::Node(node) = drag.grabbed else { return Outcome::Done };
        if drag.is_first {
            self.grabbed_at = self.placement.layout().places[node];
        }
        self.placement.put(node, self.grabbed_at + (drag.to - drag.origin));
        Outcome::Rearranged
    }
}
