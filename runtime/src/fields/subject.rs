use crate::prelude::*;

/// Whom a filter tests, or an event is sent to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Json, State)]
pub enum Subject {
    /// The entity whose file this is.
    #[json(name = "self", code = 0)]
    This,
    /// The other party: a candidate target, an attacker, an interacting player.
    #[json(code = 1)]
    Other,
    /// The player involved.
    #[json(code = 2)]
    Player,
    /// The entity's current target.
    #[json(code = 3)]
    Target,
    /// The parent, at a birth.
    #[json(code = 4)]
    Parent,
    /// The baby, at a birth.
    #[json(code = 5)]
    Baby,
    /// The block involved.
    #[json(code = 6)]
    Block,
    /// Whoever dealt the damage.
    #[json(code = 7)]
    Damager,
    /// The entity that holds the item involved.
    #[json(code = 8)]
    Holder,
    /// The item involved.
    #[json(code = 9)]
    Item,
}
