//! Commands that change and test blocks.

use mobkiln_facts::BlockState;

use crate::keyword::keywords;
use crate::{BlockTest, Cursor, Parse, Parsed, Position};

keywords! {
    /// What `fill` and `setblock` do with the blocks that are there.
    OldBlocks "mode" {
        Replace "replace",
        Destroy "destroy",
        Keep "keep",
        Hollow "hollow",
        Outline "outline",
    }
}

/// `setblock POSITION BLOCK [STATES] [replace|destroy|keep]`
#[derive(Clone, Debug, PartialEq)]
pub struct SetBlock {
    /// Where.
    pub position: Position,
    /// What.
    pub block: BlockState,
    /// What happens to the old block.
    pub old: OldBlocks,
}

impl Parse for SetBlock {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        let modes = &<OldBlocks as crate::Keyword>::WORDS[..3];
        Ok(Self {
            position: line.next()?,
            block: line.next()?,
            old: line
                .optional_with(|line| line.choose("mode", modes))?
                .unwrap_or(OldBlocks::Replace),
        })
    }
}

/// `fill FROM TO BLOCK [STATES] [destroy|hollow|keep|outline|replace [BLOCK [STATES]]]`
#[derive(Clone, Debug, PartialEq)]
pub struct Fill {
    /// Two opposite corners.
    pub corners: [Position; 2],
    /// What to fill with.
    pub block: BlockState,
    /// What happens to the old blocks.
    pub old: OldBlocks,
    /// The only blocks to replace, if not all.
    pub only: Option<BlockTest>,
}

impl Parse for Fill {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        let (corners, block) = ([line.next()?, line.next()?], line.next()?);
        let old = line.optional()?;
        let only = if old == Some(OldBlocks::Replace) { line.optional()? } else { None };
        Ok(Self { corners, block, old: old.unwrap_or(OldBlocks::Replace), only })
    }
}

/// `testforblock POSITION BLOCK [STATES]`
#[derive(Clone, Debug, PartialEq)]
pub struct TestForBlock {
    /// Where.
    pub position: Position,
    /// What must be there.
    pub block: BlockTest,
}

impl Parse for TestForBlock {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        Ok(Self { position: line.next()?, block: line.next()? })
    }
}
