/// How long an effect lasts, in seconds. A pack's `"infinite"` is [`f32::INFINITY`].
pub type EffectSeconds = f32;
