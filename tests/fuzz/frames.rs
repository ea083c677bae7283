#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| boggle_lsp::fuzz::frames(input));
