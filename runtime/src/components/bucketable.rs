use crate::prelude::*;

/// Lets players scoop the entity up in a bucket.
#[derive(Debug, Json)]
#[json(component = "minecraft:bucketable", unsimulated)]
pub struct Bucketable;
