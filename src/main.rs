fn main() -> std::process::ExitCode {
    knightwalk::cli::main()
}
