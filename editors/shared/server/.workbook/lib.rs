//! What New Puzzle calls to read a workbook.

#[path = "../../../../src/loading/workbook.rs"]
mod workbook;

#[wasm_bindgen::prelude::wasm_bindgen(js_name = asText)]
pub fn as_text(name: &str, bytes: &[u8], most_bytes: usize) -> Result<String, String> {
    workbook::as_text(name, bytes, most_bytes)
}
