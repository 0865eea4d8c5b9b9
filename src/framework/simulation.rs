//! The core: one case, solved step by step.

use std::any::Any;
use std::rc::Rc;

use serde::Serialize;

use super::erased::SAME_PUZZLE;
use super::{
    AnyPicture, Arrangement, Edit, Gesture, Listings, Operation, Outcome, Response, Run, Steps,
    Story, Task, ToolKey, Tools, View, Widget,
};

/// One case, solved step by step. [`Steps`] gives its frames, [`Story`] its narration, and this
/// trait its picture. A puzzle implements all three on the type that
/// [`Puzzle::simulate`](super::Puzzle::simulate) returns.
///
/// There must be at least one frame. The user can jump to any step, so no method may replay the
/// steps before the one it is asked for.
pub trait Simulation: Steps<Frame: Serialize> + Story + 'static {
    /// The type that shows the run on the stage. [`PlainPicture`](super::PlainPicture) is the
    /// simplest choice.
    type Picture: Tools<Simulation = Self>;

    /// The data behind the answer, as further fields of the object that `solve --json` prints.
    fn evidence(&self) -> impl Serialize {}

    /// Return `Some(self)` to have the page show a solution's source code at each step.
    fn listings(&self) -> Option<&dyn Listings> {
        None
    }

    /// Lets the user answer Predict's question about `step` on the picture. Returns the instruction
    /// for the user, and the task.
    fn task(self: Rc<Self>, _step: usize) -> Option<(&'static str, Task)> {
        None
    }

    /// The step that corresponds to a step of the puzzle's first method, which reports count in.
    /// The simulations of the other methods override it.
    fn counterpart(&self, step: usize) -> usize {
        step
    }
}

impl<S: Simulation> Run for S {
    fn last_step(&self) -> usize {
        self.frame_count() - 1
    }

    #[cfg(feature = "erased-serde")]
    fn frame_data(&self, step: usize) -> Option<Box<dyn erased_serde::Serialize + '_>> {
        Some(Box::new(self.frame(step)?))
    }

    #[cfg(feature = "erased-serde")]
    fn verdict_data(&self) -> Box<dyn erased_serde::Serialize + '_> {
        #[derive(Serialize)]
        struct Verdict<'a> {
            answer: String,
            reason: String,
            #[serde(flatten)]
            evidence: Box<dyn erased_serde::Serialize + 'a>,
        }
        let evidence = Box::new(self.evidence());
        Box::new(Verdict { answer: self.answer(), reason: self.reason(), evidence })
    }

    fn picture(self: Rc<Self>) -> Box<dyn AnyPicture> {
        Box::new(S::Picture::new(self))
    }

    fn listings(&self) -> Option<&dyn Listings> {
        Simulation::listings(self)
    }

    fn task(self: Rc<Self>, step: usize) -> Option<(&'static str, Task)> {
        Simulation::task(self, step)
    }

    fn counterpart(&self, step: usize) -> usize {
        Simulation::counterpart(self, step)
    }
}

impl<T: Tools<Simulation: 'static>> AnyPicture for T {
    fn set_run(&mut self, run: Rc<dyn Run>) {
        Tools::set_run(self, (run as Rc<dyn Any>).downcast().expect(SAME_PUZZLE));
    }

    fn gesture(&mut self, gesture: Gesture, view: &View<'_>) -> Response<Edit> {
        erased(Tools::gesture(self, gesture, view))
    }

    fn handle_key(&mut self, tool_key: ToolKey, view: &View<'_>) -> Response<Edit> {
        erased(Tools::handle_key(self, tool_key, view))
    }

    fn widgets(&self, view: &View<'_>) -> Vec<Widget> {
        self.controls(view).into_iter().map(|control| control.widget).collect()
    }

    fn operate(&mut self, id: &str, operation: Operation, view: &View<'_>) -> Response<Edit> {
        let mut controls = self.controls(view).into_iter();
        let control =
            controls.find(|control| control.widget.id == id && control.widget.is_usable());
        control.map_or(Ok(Outcome::Done), |control| erased((control.action)(self, operation)))
    }

    fn arrangement(&self) -> Arrangement {
        Arrangement(Rc::new(Tools::arrangement(self)))
    }

    fn rearrange(&mut self, arrangement: &Arrangement) {
        if let Some(arrangement) = arrangement.0.downcast_ref() {
            Tools::rearrange(self, arrangement);
        }
    }
}

fn erased(response: Response<impl Any>) -> Response<Edit> {
    Ok(response?.map(|edit| Edit(Box::new(edit))))
}
