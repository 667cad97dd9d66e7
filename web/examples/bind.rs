//! Writes the JavaScript that goes with the compiled module, as the `wasm-bindgen` command would.
//!
//! `web/build` runs it. The lock file keeps it at the module's version, and nothing has to be installed.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

/// Reads the module that the first argument names, and writes into the folder that the second does.
fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bind MODULE FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("engine").web(true)?.typescript(true);
    Ok(bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)?)
}
