//! The sixteen dye colours.

use crate::named::named_enum;

named_enum! {
    /// A dye colour, in the order of an entity's colour index. Its facts are its `0xRRGGBB` value.
    DyeColor: u32 {
        White "white" => 0xf0f0f0,
        Orange "orange" => 0xf9801d,
        Magenta "magenta" => 0xc74ebd,
        LightBlue "light_blue" => 0x3ab3da,
        Yellow "yellow" => 0xfed83d,
        Lime "lime" => 0x80c71f,
        Pink "pink" => 0xf38baa,
        Gray "gray" => 0x474f52,
        LightGray "light_gray" | "silver" => 0x9d9d97,
        Cyan "cyan" => 0x169c9c,
        Purple "purple" => 0x8932b8,
        Blue "blue" => 0x3c44aa,
        Brown "brown" => 0x835432,
        Green "green" => 0x5e7c16,
        Red "red" => 0xb02e26,
        Black "black" => 0x1d1d21,
    }
}
