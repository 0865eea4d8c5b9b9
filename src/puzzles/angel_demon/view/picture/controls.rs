//! The fields, the buttons and the list of routes that the picture adds to the page.

use super::GraphPicture;
use crate::framework::{Control, ControlPlace, Outcome, View, WidgetKind};
use crate::puzzles::angel_demon::model::edit::Edit;
use crate::puzzles::angel_demon::model::graph::{MIN_ANGEL_BUDGET, NODES};
use crate::puzzles::angel_demon::story::colours;
use crate::puzzles::angel_demon::view::graph_steps::GraphSteps;
use crate::scene::Target;

/// The list shows at most this many routes, the latest ones. A contest's graph has fewer.
const MAX_LISTED_ROUTES: usize = 50;

impl<R: GraphSteps> GraphPicture<R> {
    pub(super) fn all_controls(&self, view: &View<'_>) -> Vec<Control<Self, Edit>> {
        let game = self.game.controls(|picture: &mut Self| &mut picture.game, view.spoilers);
        self.fields()
            .into_iter()
            .chain(self.buttons())
            .chain(game)
            .chain(self.route_list(view))
            .collect()
    }

    fn fields(&self) -> [Control<Self, Edit>; 3] {
        let case = &self.story.case;
        let field = |id, label, value, range, edit: fn(u64) -> Edit| {
            Control::number(id, label, value, range, move |number| Ok(Outcome::Edit(edit(number))))
        };
        let nodes = *NODES.start() as u64..=*NODES.end() as u64;
        [
            field("nodes", "Nodes, n", case.graph.nodes() as u64, nodes, |nodes| {
                Edit::Nodes(nodes as usize)
            }),
            field(
                "angel-budget",
                "The Angel’s pairs, A",
                case.angel,
                MIN_ANGEL_BUDGET..=u64::MAX,
                |angel| Edit::Budgets { angel: Some(angel), demon: None },
            ),
            field("demon-budget", "The Demon’s pairs, D", case.demon, 0..=u64::MAX, |demon| {
                Edit::Budgets { angel: None, demon: Some(demon) }
            }),
        ]
    }

    fn buttons(&self) -> [Control<Self, Edit>; 3] {
        let is_enabled = self.placement.goal() != self.automatic_layout();
        let held = self.held.unwrap_or_default();
        let can_remove = self.held.is_some() && !self.game.is_on();
        [
            Control::new("tidy", ControlPlace::ViewMenu, "Tidy", WidgetKind::Button { is_enabled })
                .on_press(|picture: &mut Self| {
                    picture.placement.glide_to(picture.automatic_layout().clone());
                    Ok(Outcome::Rearranged)
                }),
            Control::new(
                "matrix",
                ControlPlace::ViewMenu,
                "Matrix",
                WidgetKind::Toggle { is_on: self.shows_matrix },
            )
            .on_press(|picture: &mut Self| {
                picture.shows_matrix ^= true;
                picture.held = None;
                Ok(Outcome::Reframed)
            }),
            Control::new(
                "remove",
                ControlPlace::Toolbar,
                format!("Remove node {held}"),
                WidgetKind::Button { is_enabled: true },
            )
            .on_press(move |picture: &mut Self| picture.remove(Target::Node(held)))
            .shown_if(can_remove),
        ]
    }

    fn route_list(&self, view: &View<'_>) -> Vec<Control<Self, Edit>> {
        let count = self.highlights(view).map_or(0, |highlights| highlights.routes.len());
        let entry = |index: usize| {
            let kind =
                WidgetKind::Entry { target: Target::Path(index), role: colours::route(index) };
            Control::new(
                format!("route-{}", index + 1),
                ControlPlace::List("Routes"),
                (index + 1).to_string(),
                kind,
            )
        };
        (count.saturating_sub(MAX_LISTED_ROUTES)..count).map(entry).collect()
    }
}
