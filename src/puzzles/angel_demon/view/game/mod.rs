//! The tool for playing one side: the user's picks, and the best reply to them.

mod picks;
pub mod reply;

use std::rc::Rc;

use self::picks::{read_pairs, write_pairs};
use self::reply::{Reply, Side};
use crate::framework::{
    Control, ControlPlace, GameState, Outcome, Paragraph, Response, ToolKey, WidgetKind,
};
use crate::puzzles::angel_demon::model::edit::{Edit, Renumbering};
use crate::puzzles::angel_demon::model::graph::{Pair, pair_name, pairs_along};
use crate::puzzles::angel_demon::model::steps::Simulation;
use crate::scene::Target;
use crate::words::counted;
use crate::work::SlicedWork;

/// The state of a game that the user plays against the best reply.
pub struct Game {
    run: Rc<Simulation>,
    side: Option<Side>,
    /// Each side's picks, as typed. They are kept when a game ends, so leaving one loses nothing.
    choices: [String; 2],
    /// The latest picks that could be read.
    picks: Vec<Pair>,
    reply: Result<SlicedWork<Reply>, String>,
    /// Why "Show me" had nothing to show.
    advice: String,
}

impl Game {
    pub fn new(run: Rc<Simulation>) -> Self {
        let (choices, picks, advice) = Default::default();
        Self { run, side: None, choices, picks, reply: Err(String::new()), advice }
    }

    pub fn follow(&mut self, run: Rc<Simulation>, renumbering: Renumbering) {
        for text in self.choices.iter_mut().filter(|_| renumbering.before != renumbering.after) {
            let Ok(picks) = read_pairs(text, renumbering.before) else { continue };
            let moved = |[one, other]: Pair| Some([renumbering.of(one)?, renumbering.of(other)?]);
            *text = write_pairs(&Vec::from_iter(picks.into_iter().filter_map(moved)));
        }
        self.run = run;
        self.picks.clear();
        self.start_reply();
    }

    pub fn is_on(&self) -> bool {
        self.side.is_some()
    }

    pub fn play(&mut self, side: Option<Side>) {
        self.side = side;
        self.picks.clear();
        self.start_reply();
    }

    pub fn settings(&self) -> Vec<(&'static str, String)> {
        let Some(side) = self.side else { return Vec::new() };
        vec![("game", side.id().to_owned()), ("pairs", self.text().to_owned())]
    }

    /// What to draw: the reply or, while there is none, just the user's picks.
    pub fn position(&self) -> Option<Reply> {
        let side = self.side?;
        Some(self.best_reply().cloned().unwrap_or_else(|| Reply::unanswered(side, &self.picks)))
    }

    pub fn is_working(&self) -> bool {
        matches!(self.reply, Ok(SlicedWork::Pending(_)))
    }

    pub fn work(&mut self) {
        self.reply.iter_mut().for_each(SlicedWork::advance);
    }

    pub fn type_picks(&mut self, text: String) {
        let Some(side) = self.side else { return };
        self.choices[side as usize] = text;
        self.start_reply();
    }

    /// Picks a pair, or drops it if it is picked.
    pub fn toggle(&mut self, pair: Pair) -> Response<Edit> {
        let Some(side) = self.side else { return Ok(Outcome::Done) };
        let mut picks = read_pairs(self.text(), self.run.case.graph.nodes())?;
        if picks.extract_if(.., |&mut pick| pick == pair).count() == 0 {
            picks.push(pair);
            side.check_budget(&self.run.case, picks.len())
                .map_err(|limit| limit + " Drop one first.")?;
        }
        self.type_picks(write_pairs(&picks));
        Ok(Outcome::Done)
    }

    pub fn drop_pick(&mut self, pair: Pair) -> Response<Edit> {
        if self.picks.contains(&pair) { self.toggle(pair) } else { Ok(Outcome::Done) }
    }

    pub fn state(&self) -> Option<GameState> {
        Some(GameState { side: self.side?.name(), picks: self.text().to_owned() })
    }

    pub fn set_state(&mut self, state: Option<&GameState>) {
        let side = state.map(|state| state.side);
        self.play(Side::BOTH.into_iter().find(|known| side == Some(known.name())));
        state.into_iter().for_each(|state| self.type_picks(state.picks.clone()));
    }

    pub fn handle_key(&mut self, tool_key: ToolKey) -> Response<Edit> {
        match (tool_key, self.picks.last()) {
            (ToolKey::Delete, Some(&last)) => return self.toggle(last),
            (ToolKey::Escape, _) => self.play(None),
            _ => {}
        }
        Ok(Outcome::Done)
    }

    pub fn paragraphs(&self) -> Vec<Paragraph> {
        let status = match self.reply {
            Err(_) => Paragraph::led("Your choice.", self.status()),
            Ok(_) if self.picks.is_empty() => Paragraph::plain(self.status()),
            Ok(_) => Paragraph::led("The best reply.", self.status()),
        };
        vec![status, Paragraph::plain(&self.advice)]
    }

    /// What the user must do, until the first pair is picked.
    pub fn instruction(&self) -> Option<String> {
        let side = self.side.filter(|_| self.picks.is_empty())?;
        Some(side.instruction(&self.run.case))
    }

    pub fn describe(&self, target: Target) -> Option<String> {
        let graph = &self.run.case.graph;
        let position = self.position()?;
        let pair = match target {
            Target::Node(node) => {
                return Some(format!("Node {node}: {}", counted(graph.degree(node), "edge")));
            }
            Target::Pair(one, other) if one != other => [one, other],
            _ => return None,
        };
        let is_on_route = |route: &Vec<usize>| pairs_along(route).any(|other| other == pair);
        let facts = [
            (true, if graph.has(pair[0], pair[1]) { "an edge of G" } else { "no edge" }),
            (position.added.contains(&pair), "added by the Angel"),
            (position.removed.contains(&pair), "blocked by the Demon"),
            (position.routes.iter().any(is_on_route), "on a route that is left"),
            (self.picks.contains(&pair), "your pick"),
        ];
        let facts = Vec::from_iter(facts.iter().filter_map(|&(holds, fact)| holds.then_some(fact)));
        Some(format!("{}: {}", pair_name(&pair), facts.join(", ")))
    }

    /// The game's controls. `game` finds the game in the picture that the controls belong to.
    pub fn controls<P: 'static>(
        &self,
        game: fn(&mut P) -> &mut Self,
        spoilers: bool,
    ) -> Vec<Control<P, Edit>> {
        let sides = Side::BOTH.map(|side| {
            let is_on = self.side == Some(side);
            Control::new(
                format!("play-{}", side.id()),
                ControlPlace::Modes,
                format!("Play {side}"),
                WidgetKind::Toggle { is_on },
            )
            .on_press(act(game, move |game| game.play((!is_on).then_some(side))))
            .shown_if(spoilers)
        });
        let label = self.side.map(|side| side.field_label(&self.run.case)).unwrap_or_default();
        let is_valid = self.reply.is_ok();
        let pairs =
            WidgetKind::Text { value: self.text().to_owned(), placeholder: "0-2 1-3", is_valid };
        let data = self
            .best_reply()
            .and_then(|reply| reply.winner)
            .map(|side| ("data-winner", side.name()));
        let card = [
            Control::new("pairs", ControlPlace::Card, label, pairs).on_text(
                move |picture, text| {
                    game(picture).type_picks(text.to_owned());
                    Ok(Outcome::Done)
                },
            ),
            Control::new(
                "show-me",
                ControlPlace::Card,
                "Show me",
                WidgetKind::Button { is_enabled: true },
            )
            .on_press(act(game, Self::show_winning_picks)),
            Control::new(
                "reply",
                ControlPlace::Card,
                self.status(),
                WidgetKind::Status { is_error: !is_valid, data },
            ),
            Control::new(
                "advice",
                ControlPlace::Card,
                &self.advice,
                WidgetKind::Status { is_error: false, data: None },
            ),
        ];
        sides.into_iter().chain(card.map(|control| control.shown_if(self.is_on()))).collect()
    }

    fn text(&self) -> &str {
        self.side.map_or("", |side| &self.choices[side as usize])
    }

    fn best_reply(&self) -> Option<&Reply> {
        self.reply.as_ref().ok()?.result()
    }

    /// The outcome of the picks, or what is wrong with them.
    fn status(&self) -> String {
        match (&self.reply, self.best_reply(), self.instruction()) {
            (Err(problem), ..) => problem.clone(),
            (_, Some(Reply { winner: Some(winner), reason, .. }), Some(instruction)) => {
                format!("{instruction} If you pick none, the {winner} wins. {reason}")
            }
            (_, Some(reply), _) => reply.text(),
            (_, None, _) => "Working it out…".to_owned(),
        }
    }

    fn show_winning_picks(&mut self) {
        let Some(side) = self.side else { return };
        match reply::winning_picks(&self.run.case, &self.run.truth.proof, side) {
            Ok(picks) => self.type_picks(write_pairs(&picks)),
            Err(why_not) => self.advice = why_not,
        }
    }

    /// Parses the picks, and starts computing the reply.
    fn start_reply(&mut self) {
        self.advice.clear();
        self.reply = self.side.ok_or_else(String::new).and_then(|side| {
            self.picks = read_pairs(self.text(), self.run.case.graph.nodes())?;
            side.check_budget(&self.run.case, self.picks.len())?;
            let run = self.run.clone();
            let picks = self.picks.clone();
            Ok(SlicedWork::new(async move { reply::reply(&run.case, side, picks).await }))
        });
    }
}

/// Wraps an action on the game as an action on the picture that holds the game.
fn act<P>(
    game: fn(&mut P) -> &mut Game,
    action: impl FnOnce(&mut Game),
) -> impl FnOnce(&mut P) -> Response<Edit> {
    move |picture| {
        action(game(picture));
        Ok(Outcome::Done)
    }
}
