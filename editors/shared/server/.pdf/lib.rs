//! What Print calls to draw the server's layout as PDF.

#[allow(dead_code)]
#[path = "../../../../src/render/figure.rs"]
mod figure;
#[path = "../../../../src/render/pdf.rs"]
mod pdf;

/// `files` holds each family's plain font and then its bold one, and `lengths` says how long each is.
#[wasm_bindgen::prelude::wasm_bindgen(js_name = asPdf)]
pub fn as_pdf(layout: &str, mut files: &[u8], lengths: &[usize]) -> Result<Vec<u8>, String> {
    let printed = serde_json::from_str(layout).map_err(|error| error.to_string())?;
    let fonts = lengths.iter().map(|&length| files.split_off(..length)).collect::<Option<Vec<_>>>();
    pdf::write(&printed, fonts.ok_or("a font is cut short")?.as_chunks().0)
}
