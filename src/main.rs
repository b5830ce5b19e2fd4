fn main() -> std::process::ExitCode {
    toothpick_tui::run()
}
