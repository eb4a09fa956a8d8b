//! The protocol alone, under the prefix that Gomocup managers look for.

fn main() -> std::process::ExitCode {
    fivefold::brain_main()
}
