#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| boggle_lsp::fuzz::parser(input));
