//! The table layer as the page sees it. Everything goes in and out as JSON, which `page/types.ts` describes.

mod browser;
mod link;
mod page;
mod scene;
mod speech;

use patience::internal::Question;
use wasm_bindgen::prelude::wasm_bindgen;

/// Works out the answer to a question. It may take seconds, so only a worker calls it.
#[wasm_bindgen]
pub fn answer(question: &str) -> Result<String, String> {
    let question = Question::from_json(question).map_err(|error| error.to_string())?;
    Ok(to_json(&question.answer(|| false)))
}

/// A value as JSON.
fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).unwrap_or_default()
}

/// Reads what the page sent.
fn from_json<T: serde::de::DeserializeOwned>(json: &str) -> Result<T, String> {
    serde_json::from_str(json).map_err(|error| error.to_string())
}
