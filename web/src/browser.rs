//! The browser's storage, clocks and dice, which the page hands in.

use patience::internal::{Host, Shelf};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    /// The object that `page/browser.ts` makes. Its storage throws a string when it fails.
    #[derive(Clone)]
    pub type Browser;

    /// The text under a name.
    #[wasm_bindgen(method, catch)]
    fn load(this: &Browser, name: &str) -> Result<Option<String>, JsValue>;

    /// Stores a text under a name.
    #[wasm_bindgen(method, catch)]
    fn store(this: &Browser, name: &str, text: &str) -> Result<(), JsValue>;

    /// The names that start in this way.
    #[wasm_bindgen(method)]
    fn names(this: &Browser, start: &str) -> Vec<String>;

    /// The time, in milliseconds since 1970.
    #[wasm_bindgen(method)]
    fn time(this: &Browser) -> f64;

    /// Milliseconds on a clock that is never set.
    #[wasm_bindgen(method)]
    fn uptime(this: &Browser) -> f64;

    /// A random number.
    #[wasm_bindgen(method)]
    fn roll(this: &Browser) -> u32;
}

/// What was thrown, in words.
fn cause(thrown: JsValue) -> String {
    thrown.as_string().unwrap_or_default()
}

impl Shelf for Browser {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.load(name).map_err(cause)?.map(String::into_bytes))
    }

    fn write(&mut self, name: &str, text: &str) -> Result<(), String> {
        self.store(name, text).map_err(cause)
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        Ok(self.names(&format!("{folder}/")))
    }
}

impl Host for Browser {
    fn now(&self) -> u64 {
        self.time() as u64
    }

    fn ticks(&self) -> u64 {
        self.uptime() as u64
    }

    fn random(&self) -> u32 {
        self.roll()
    }
}
