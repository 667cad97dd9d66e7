//! Writes what the page imports: the compiled module's JavaScript, as the `wasm-bindgen` command would, and
//! the TypeScript types of its JSON.
//!
//! `web/build` runs it. The lock file keeps wasm-bindgen at the module's version, and nothing has to be installed.

use std::error::Error;
use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;

/// Reads the module that the first argument names, and writes into the folder that the second does.
fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: bind MODULE FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("engine").web(true)?.typescript(true);
    bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)?;
    patience_web::write_typescript(&Path::new(folder).join("types"))
}
