fn main() -> std::process::ExitCode {
    delvebot::cli::main()
}
