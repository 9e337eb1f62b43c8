//! The sandbox as seen from above, for maps.

use glam::IVec2;
use mobkiln_runtime::BlockState;
use mobkiln_runtime::world::BlockFlags;

use super::{GROUND_Y, HEIGHTS, Sandbox, section_index};

/// Equal blocks in a row along x, within one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Strip {
    /// Where it starts in the column, from 0 to 15.
    pub x: u8,
    /// Its row in the column, from 0 to 15.
    pub z: u8,
    /// Its height.
    pub y: i32,
    /// How many blocks it has.
    pub length: u8,
    /// What they are.
    pub block: BlockState,
}

impl Sandbox {
    /// A number that grows with every edit.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The columns edited after `revision`, each with the revision of its last edit, oldest first.
    pub fn edited_since(&self, revision: u64) -> Vec<(u64, IVec2)> {
        let edits = self.revisions.iter().map(|(&column, &edit)| (edit, column));
        let mut edits: Vec<_> = edits.filter(|&(edit, _)| edit > revision).collect();
        edits.sort_unstable_by_key(|&(edit, _)| edit);
        edits
    }

    /// What shows of a column from height `eye_y`, top first, leaving out untouched grass. Small
    /// blocks do not hide what is under them, and a roof of glass is not seen at all.
    pub fn overhead(&self, column: IVec2, eye_y: i32) -> Vec<Strip> {
        let stack = self.stack(column);
        let layer_at = |y| stack[section_index(y)].layer(y);
        let (mut is_hidden, mut strips) = ([false; 256], Vec::<Strip>::new());
        for y in (HEIGHTS.start..=eye_y.min(HEIGHTS.end - 1)).rev() {
            if stack[section_index(y)].is_layer_of(y, BlockState::AIR) {
                continue;
            }
            for (cell, &block) in layer_at(y).iter().enumerate() {
                if is_hidden[cell] || block == BlockState::AIR {
                    continue;
                }
                let traits = self.blocks.traits(block);
                let is_clear = traits.is(BlockFlags::FULL) && traits.opacity == 0;
                if is_clear && y > HEIGHTS.start && layer_at(y - 1)[cell] == BlockState::AIR {
                    continue;
                }
                is_hidden[cell] = traits.is(BlockFlags::FULL | BlockFlags::FLUID);
                if (y, block) != (GROUND_Y - 1, BlockState::GRASS_BLOCK) {
                    append(
                        &mut strips,
                        Strip { x: cell as u8 % 16, z: cell as u8 / 16, y, length: 1, block },
                    );
                }
            }
            if !is_hidden.contains(&false) {
                break;
            }
        }
        strips
    }
}

fn append(strips: &mut Vec<Strip>, next: Strip) {
    match strips.last_mut() {
        Some(last) if Strip { x: last.x + last.length, length: 1, ..*last } == next => {
            last.length += 1
        }
        _ => strips.push(next),
    }
}

#[cfg(test)]
mod tests {
    use glam::IVec3;
    use mobkiln_runtime::World;
    use mobkiln_runtime::world::Blocks;

    use super::*;

    fn sandbox(blocks: &[([i32; 3], &str)]) -> Sandbox {
        let mut sandbox = Sandbox::with_blocks(Blocks::VANILLA);
        for &(at, name) in blocks {
            sandbox.set_block(IVec3::from(at), Blocks::VANILLA.parse(name).unwrap().state);
        }
        sandbox
    }

    fn seen(sandbox: &Sandbox, eye_y: i32) -> Vec<(u8, i32, u8, u8, &'static str)> {
        let strips = sandbox.overhead(IVec2::ZERO, eye_y).into_iter();
        strips.map(|it| (it.x, it.y, it.z, it.length, Blocks::VANILLA.name(it.block))).collect()
    }

    #[test]
    fn only_a_solid_roof_hides_the_floor() {
        let world = sandbox(&[
            ([1, 63, 2], "sand"),
            ([2, 63, 2], "sand"),
            ([1, 67, 2], "glass"),
            ([2, 67, 2], "stone"),
        ]);
        assert_eq!(
            seen(&world, i32::MAX),
            [(2, 67, 2, 1, "minecraft:stone"), (1, 63, 2, 1, "minecraft:sand")]
        );
        assert_eq!(seen(&world, 66), [(1, 63, 2, 2, "minecraft:sand")]);
    }

    #[test]
    fn a_column_is_listed_once_at_its_last_edit() {
        let world = sandbox(&[([0, 64, 0], "sand"), ([16, 64, 0], "sand"), ([1, 64, 0], "sand")]);
        assert_eq!(world.edited_since(0), [(2, IVec2::X), (3, IVec2::ZERO)]);
        assert_eq!(world.edited_since(world.revision()), []);
    }
}
