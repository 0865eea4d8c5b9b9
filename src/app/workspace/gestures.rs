//! Passes pointers and keys to the stage, and applies the edits that they ask for.

use super::{Done, EditNote, Outgoing, Screen, Workspace};
use crate::app::document::undo::UndoGroup;
use crate::app::navigation::Destination;
use crate::app::{CameraAction, PlayerAction, Pointer, Stage, ViewParams};
use crate::framework::{Edit, Gesture, Input, Outcome, Response, ToolKey};

impl Workspace {
    pub fn point(&mut self, pointer: Pointer, screen: Screen) -> Done {
        if let Pointer::Down { .. }
        | Pointer::TapInset { .. }
        | Pointer::CursorMove(_)
        | Pointer::CursorTap
        | Pointer::CursorRemove = pointer
        {
            self.document.end_group();
        }
        let params = self.params(screen);
        let Some(gesture) = self.stage.point(pointer, params) else { return Ok(()) };
        if let Gesture::Tap(target) = gesture
            && self.stage.tap_exercise(target, params)
        {
            return Ok(());
        }
        if let Some(why) = self.gesture_refusal().filter(|_| gesture.may_edit()) {
            return Err(why.to_owned());
        }
        self.apply_stage_action(Some(UndoGroup::Gesture), screen, |stage, params| {
            stage.gesture(gesture, params)
        })
    }

    pub fn move_camera(&mut self, action: CameraAction, screen: Screen) {
        self.stage.move_camera(action, self.params(screen));
    }

    pub fn handle_key(&mut self, tool_key: ToolKey, screen: Screen) -> Done {
        self.apply_stage_action(None, screen, |stage, params| stage.handle_key(tool_key, params))
    }

    pub fn end_drag(&mut self) {
        self.stage.end_drag();
    }

    /// Passes an input to the stage through `action`, and carries out the outcome.
    pub(super) fn apply_stage_action(
        &mut self,
        group: Option<UndoGroup>,
        screen: Screen,
        action: impl FnOnce(&mut Stage, ViewParams) -> Response<Edit>,
    ) -> Done {
        let params = self.params(screen);
        let before = self.bookmark();
        match action(&mut self.stage, params)? {
            Outcome::Done | Outcome::Reframed => Ok(()),
            Outcome::StepBack => {
                self.play(PlayerAction::Back(1), screen.pace);
                Ok(())
            }
            Outcome::Rearranged => {
                self.document.edit(self.document.text().clone(), before, group);
                Ok(())
            }
            Outcome::Edit(edit) => self.edit(edit, EditNote { before, group, destination: None }),
            Outcome::Advance(edit) => self.edit(
                edit,
                EditNote { before, group, destination: Some(Destination::After(params.step)) },
            ),
        }
    }

    fn edit(&mut self, edit: Edit, note: EditNote) -> Done {
        self.puzzle.editing().ok_or("This puzzle cannot be edited on the stage.")?;
        self.edit_refusal().map_or(Ok(()), Err)?;
        if self.error().is_some() {
            return Err(
                "The picture belongs to an earlier text. Fix the input, or undo, to edit it."
                    .into(),
            );
        }
        let shown = self.stage.runs();
        let case = shown.selection.case();
        let is_of_this_text = |input: &&Input| {
            shown.source.document_id == Some(self.document.document_id())
                && case < input.case_count()
        };
        self.input().filter(is_of_this_text).ok_or("The input is still being read.")?;
        self.edits.push(case, edit, note);
        Ok(())
    }

    /// Advances the next pending edit, and says whether there was one.
    pub(super) fn work_on_edit(&mut self) -> bool {
        let Some(input) = self.input().filter(|_| self.edits.is_pending()).cloned() else {
            return false;
        };
        let Some(puzzle) = self.puzzle.editing() else { return false };
        match self.edits.work(puzzle, &input, self.document.text()) {
            None => {}
            Some((Err(why), _)) => self.outbox.push(Outgoing::Notice(why)),
            Some((Ok(edited), EditNote { before, group, destination })) => {
                if let Some((input, text)) = edited {
                    self.analysis.supply(&text, input);
                    self.document.edit(text, before, group);
                }
                self.pending = destination.map(Into::into).or(self.pending.take());
            }
        }
        true
    }
}
