//! The commands, joined with the baked packs.

mobkiln_runtime::include_packs!(mod packs);

fn main() -> std::process::ExitCode {
    mobkiln::cli::main(&packs::REGISTRY)
}
