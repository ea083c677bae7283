//! `bindgen WASM FOLDER NAME` writes a module and its JavaScript bindings. The `wasm-bindgen` command
//! would do the same, but takes several times as long to build.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, module, folder, name] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("give the module, a folder and a name".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?;
    bindgen.omit_default_module_path(true).remove_name_section(true).remove_producers_section(true);
    Ok(bindgen.generate(folder)?)
}
