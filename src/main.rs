/// A build makes many small values on several threads, and the system allocator took half its time.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    threescore::cli::main()
}
