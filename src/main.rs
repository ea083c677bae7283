fn main() -> std::process::ExitCode {
    boggle_lsp::run()
}
