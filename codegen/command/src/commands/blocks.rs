//! Commands that change and test blocks.

use mobkiln_facts::BlockState;

use crate::keyword::keywords;
use crate::{Bake, BlockTest, Cursor, Parse, Parsed, Position};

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
#[derive(Clone, Debug, PartialEq, Bake)]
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
#[derive(Clone, Debug, PartialEq, Bake)]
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
#[derive(Clone, Debug, PartialEq, Bake)]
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

/// `testforblocks FROM TO OTHER [all|masked]`
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct TestForBlocks {
    /// Two opposite corners of the pattern.
    pub corners: [Position; 2],
    /// The lowest corner of what must be like it.
    pub other: Position,
    /// Whether air in the pattern matches anything.
    pub skips_air: bool,
}

impl Parse for TestForBlocks {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        Ok(Self {
            corners: [line.next()?, line.next()?],
            other: line.next()?,
            skips_air: line.eat_choice(&[("all", false), ("masked", true)]) == Some(true),
        })
    }
}

/// `clone FROM TO DESTINATION [replace|masked|filtered] [normal|force|move] [BLOCK [STATES]]`
#[derive(Clone, Debug, PartialEq, Bake)]
pub struct CloneBlocks {
    /// Two opposite corners of the original.
    pub corners: [Position; 2],
    /// The lowest corner of the copy.
    pub destination: Position,
    /// Whether air is left out.
    pub skips_air: bool,
    /// What becomes of the original.
    pub mode: CloneMode,
    /// The only blocks to copy, if not all.
    pub only: Option<BlockTest>,
}

keywords! {
    /// Whether `clone` keeps the original, may overlap it, or leaves air in its place.
    CloneMode "mode" {
        Normal "normal",
        Force "force",
        Move "move",
    }
}

impl Parse for CloneBlocks {
    fn parse(line: &mut Cursor<'_>) -> Parsed<Self> {
        let (corners, destination) = ([line.next()?, line.next()?], line.next()?);
        let is_filtered = line.eat_word("filtered");
        let skips_air = line.eat_choice(&[("replace", false), ("masked", true)]) == Some(true);
        let mode = line.optional()?.unwrap_or(CloneMode::Normal);
        Ok(Self {
            corners,
            destination,
            skips_air,
            mode,
            only: is_filtered.then(|| line.next()).transpose()?,
        })
    }
}
