//! The JavaScript API. Its documentation is in `api.d.ts`, which users see in their editors.
//! A test generates `frames.d.ts` from the puzzles' Rust types.

#[cfg(test)]
mod tests;

use std::rc::Rc;

use js_sys::{Array, Error, JsString, RangeError, Reflect, TypeError};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::prelude::*;

use crate::framework::{AnyPuzzle, Input, Rules, Run};
use crate::input::{InputError, check_size};
use crate::puzzles;

#[wasm_bindgen(typescript_custom_section)]
const API_TYPES: &str = include_str!("api.d.ts");
#[wasm_bindgen(typescript_custom_section)]
const FRAME_TYPES: &str = include_str!("frames.d.ts");

#[wasm_bindgen(skip_typescript)]
pub fn solve(puzzle: &JsValue, text: &JsValue, options: &JsValue) -> Result<String, JsValue> {
    let (input, rules) = read(find(puzzle)?, text, options)?;
    Ok(input.output(&rules))
}

#[wasm_bindgen(skip_typescript)]
pub struct Simulation(Rc<dyn Run>);

#[wasm_bindgen]
impl Simulation {
    #[wasm_bindgen(constructor, skip_typescript)]
    pub fn new(puzzle: &JsValue, text: &JsValue, options: &JsValue) -> Result<Self, JsValue> {
        let puzzle = find(puzzle)?;
        let (input, rules) = read(puzzle, text, options)?;
        let case = option(options, "case")
            .map_or(Ok(1), |case| integer_in_range(&case, "case", 1, input.case_count()))?;
        let method = option(options, "method")
            .map(|id| id.as_string().ok_or_else(|| TypeError::new("method must be a string")))
            .transpose()?;
        let run = puzzle.run(&input, case - 1, &rules, method.as_deref());
        Ok(Self(run.map_err(|cause| Error::new(&cause))?))
    }

    #[wasm_bindgen(getter, skip_typescript)]
    pub fn length(&self) -> usize {
        self.0.last_step() + 1
    }

    #[wasm_bindgen(getter, skip_typescript)]
    pub fn verdict(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.verdict_data())
    }

    #[wasm_bindgen(skip_typescript)]
    pub fn frame(&self, step: &JsValue) -> Result<JsValue, JsValue> {
        to_js(&self.0.frame_data(integer_in_range(step, "step", 0, self.0.last_step())?))
    }

    #[wasm_bindgen(js_name = "[Symbol.iterator]", skip_typescript)]
    pub fn frames(&self) -> FrameIterator {
        FrameIterator { run: self.0.clone(), step: 0 }
    }
}

#[wasm_bindgen(private, skip_typescript)]
pub struct FrameIterator {
    run: Rc<dyn Run>,
    step: usize,
}

#[wasm_bindgen]
impl FrameIterator {
    #[wasm_bindgen(js_name = next, skip_typescript)]
    pub fn advance(&mut self) -> Result<JsValue, JsValue> {
        #[derive(Serialize)]
        struct Next<T> {
            done: bool,
            #[serde(skip_serializing_if = "Option::is_none")]
            value: Option<T>,
        }
        let value = self.run.frame_data(self.step);
        self.step += usize::from(value.is_some());
        to_js(&Next { done: value.is_none(), value })
    }
}

fn find(id: &JsValue) -> Result<&'static dyn AnyPuzzle, Error> {
    puzzles::ALL.find(&id.as_string().unwrap_or_default()).map_err(|cause| Error::new(&cause))
}

fn read(
    puzzle: &dyn AnyPuzzle,
    text: &JsValue,
    options: &JsValue,
) -> Result<(Input, Rules), JsValue> {
    let text =
        text.dyn_ref::<JsString>().ok_or_else(|| TypeError::new("the input must be a string"))?;
    check_size(text.length().into()).map_err(input_error_to_js)?;
    let input = puzzles::ALL.read(puzzle, &String::from(text)).map_err(input_error_to_js)?;

    let ids = option(options, "rules")
        .map_or(String::new(), |ids| Array::of1(&ids).flat(1).join(",").into());
    let rules =
        Rules::parse(&ids, &puzzle.rules()).and_then(|rules| input.admits(&rules).map(|()| rules));
    Ok((input, rules.map_err(|error| Error::new(&error.to_string()))?))
}

fn option(options: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(options, &name.into())
        .ok()
        .filter(|value| !value.is_undefined() && !value.is_null())
}

fn integer_in_range(value: &JsValue, name: &str, min: usize, max: usize) -> Result<usize, JsValue> {
    let number = value
        .as_f64()
        .filter(|number| number.fract() == 0.0 && (min as f64..=max as f64).contains(number));
    number.map(|number| number as usize).ok_or_else(|| {
        RangeError::new(&format!("{name} must be a whole number from {min} to {max}")).into()
    })
}

fn input_error_to_js(error: InputError) -> JsValue {
    let thrown = Error::new(&error.to_string());
    for (name, number) in [("line", error.line), ("column", error.column)] {
        // Setting a property of a fresh Error cannot fail.
        let _ = Reflect::set(&thrown, &name.into(), &number.into());
    }
    thrown.into()
}

/// Plain objects and `null`, as `JSON.parse` would give.
fn to_js(value: &dyn erased_serde::Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}
