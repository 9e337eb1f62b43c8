//! A host with a component and a goal of its own. It borrows mobkiln's command line, to run
//! scenarios on them: `cargo run -p mobkiln-examples --example handle -- test examples/handle`.

mod kinds;

mobkiln_runtime::include_packs!(mod with_handles);

fn main() -> std::process::ExitCode {
    mobkiln::cli::main(&with_handles::REGISTRY)
}
