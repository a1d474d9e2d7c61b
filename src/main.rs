fn main() -> std::process::ExitCode {
    threescore::cli::main()
}
