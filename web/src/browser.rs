//! The browser's storage, time and randomness, as the traits that a session needs.

use std::io;

use patience::session::{Host, Storage};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

#[wasm_bindgen]
extern "C" {
    /// The object that `page/browser.ts` makes. Its storage throws a string when it fails.
    #[derive(Clone)]
    pub type Browser;

    /// The text that is stored under a name, if any is.
    #[wasm_bindgen(method, catch)]
    fn load(this: &Browser, name: &str) -> Result<Option<String>, JsValue>;

    /// Stores a text under a name.
    #[wasm_bindgen(method, catch)]
    fn store(this: &Browser, name: &str, text: &str) -> Result<(), JsValue>;

    /// The stored names that start with `prefix`.
    #[wasm_bindgen(method)]
    fn names(this: &Browser, prefix: &str) -> Vec<String>;

    /// The time, in milliseconds since 1970.
    #[wasm_bindgen(method)]
    fn time(this: &Browser) -> f64;

    /// Milliseconds on a clock that is never set.
    #[wasm_bindgen(method)]
    fn uptime(this: &Browser) -> f64;

    /// A random number of 32 bits.
    #[wasm_bindgen(method, js_name = randomU32)]
    fn random_u32(this: &Browser) -> u32;
}

/// The error whose text is the string that the storage threw.
fn io_error(thrown: JsValue) -> io::Error {
    io::Error::other(thrown.as_string().unwrap_or_default())
}

impl Storage for Browser {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        self.load(name).map_err(io_error)
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        self.store(name, text).map_err(io_error)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.names(&format!("{folder}/")))
    }
}

impl Host for Browser {
    fn unix_ms(&self) -> u64 {
        self.time() as u64
    }

    fn monotonic_ms(&self) -> u64 {
        self.uptime() as u64
    }

    fn random(&self) -> u32 {
        self.random_u32()
    }
}
