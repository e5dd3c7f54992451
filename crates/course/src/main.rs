//! The program behind the `cargo course` alias.

fn main() -> std::process::ExitCode {
    huarong_course::run()
}
