//! What the game hard-codes for some entities. This is the only place that knows their names.

bitflags::bitflags! {
    /// Behaviour that no component gives, selected by `runtime_identifier`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Quirks: u64 {
        /// Is no creature, even if it has health.
        const LIFELESS = 1 << 0;
        /// Flutters down, and takes no harm from falls.
        const FALLS_SLOWLY = 1 << 16;
        /// Swims, and is helpless on land, whatever its navigation says.
        const AQUATIC = 1 << 17;
        /// Moves without a `minecraft:movement.*` component.
        const PROPELS_ITSELF = 1 << 18;
    }
}

impl Quirks {
    pub(crate) fn of(runtime_identifier: &str) -> Self {
        match runtime_identifier.strip_prefix("minecraft:").unwrap_or_default() {
            "boat" | "chest_boat" | "minecart" | "chest_minecart" | "hopper_minecart"
            | "tnt_minecart" | "command_block_minecart" | "ender_crystal" => Self::LIFELESS,
            "chicken" | "blaze" => Self::FALLS_SLOWLY,
            "squid" | "glow_squid" => Self::AQUATIC,
            "dolphin" => Self::PROPELS_ITSELF,
            _ => Self::empty(),
        }
    }
}
