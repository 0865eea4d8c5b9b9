//! Playing one side of a puzzle that is a game. Sides are indices into `About::sides`.

use crate::scene::Target;

/// Two nodes, the lower first.
pub type Pair = [usize; 2];

pub trait Duel {
    /// What that side may choose, in a sentence.
    fn brief(&self, side: usize) -> String;

    /// The opponent's best reply to a choice as typed, or what is wrong with the choice.
    fn reply(&self, side: usize, choice: &str) -> Result<Reply, String>;

    /// A choice that wins whatever the reply, or why there is none.
    fn winning_choice(&self, side: usize) -> Result<String, String>;

    /// The choice after a tap on the stage, if the tap picks something.
    fn after_tap(&self, choice: &str, target: Target) -> Option<String>;
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reply {
    pub winner: &'static str,
    pub text: String,
    pub added: Vec<Pair>,
    pub removed: Vec<Pair>,
    /// The routes that decide the game, as lists of nodes.
    pub routes: Vec<Vec<usize>>,
}
