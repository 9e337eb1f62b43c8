//! Compiles Minecraft Bedrock behavior packs to Rust.
