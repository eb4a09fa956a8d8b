//! The engine and its tools, as subcommands.

fn main() -> std::process::ExitCode {
    fivefold::tool_main()
}
