//! Tags as little-endian NBT, through nbtx.

use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};
use serde::ser::{Serialize, SerializeSeq, Serializer};
use smol_str::SmolStr;

use crate::state::{Compound, Tag};

/// Deeper data is refused, so that no file can overflow the stack. Entities reach about 10.
const MAX_DEPTH: u32 = 64;

/// Room for the keys of most documents.
const RECORD_KEYS: usize = 16;

/// Appends a compound as one NBT document.
pub(super) fn write(compound: &Tag, out: &mut Vec<u8>) {
    nbtx::to_le_bytes_in(out, &Written(compound))
        .expect("NBT holds any tag, and a Vec takes any write");
}

/// Reads one NBT document that fills `bytes`.
pub(crate) fn read(mut bytes: &[u8]) -> Option<Tag> {
    let mut reader = nbtx::Deserializer::<nbtx::LittleEndian, _>::new(&mut bytes).ok()?;
    let mut tag = Tag::Absent;
    Reader { place: &mut tag, depth: 0 }.deserialize(&mut reader).ok()?;
    bytes.is_empty().then_some(tag)
}

struct Written<'a>(&'a Tag);

impl Serialize for Written<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Tag::Absent => out.serialize_i8(0),
            Tag::Byte(number) => out.serialize_i8(*number),
            Tag::Short(number) => out.serialize_i16(*number),
            Tag::Int(number) => out.serialize_i32(*number),
            Tag::Long(number) => out.serialize_i64(*number),
            Tag::Float(number) => out.serialize_f32(*number),
            Tag::Double(number) => out.serialize_f64(*number),
            Tag::String(text) => out.serialize_str(text),
            Tag::List(items) if items.is_empty() => {
                // nbtx writes no header for an empty list, so this spells it: no type, and length 0.
                let mut header = out.serialize_seq(Some(0))?;
                header.serialize_element(&0_i8)?;
                header.serialize_element(&0_i32)?;
                header.end()
            }
            Tag::List(items) => out.collect_seq(items.iter().map(Written)),
            Tag::Compound(_) => out
                .collect_map(self.0.entries().iter().map(|(key, it)| (key.as_str(), Written(it)))),
        }
    }
}

/// Where a value goes. Returning each through nbtx's results would take longer than reading it.
trait Place {
    fn put(self, tag: Tag);
}

impl Place for &mut Tag {
    #[inline]
    fn put(self, tag: Tag) {
        *self = tag;
    }
}

impl Place for &mut Vec<Tag> {
    #[inline]
    fn put(self, tag: Tag) {
        self.push(tag);
    }
}

/// Grows lists as their items arrive, and never by the length that a file claims.
struct Reader<P> {
    place: P,
    depth: u32,
}

impl<P> Reader<P> {
    fn inner_depth<E: de::Error>(&self) -> Result<u32, E> {
        if self.depth < MAX_DEPTH { Ok(self.depth + 1) } else { Err(E::custom("nested too deep")) }
    }
}

impl<'de, P: Place> DeserializeSeed<'de> for Reader<P> {
    type Value = ();

    fn deserialize<D: de::Deserializer<'de>>(self, input: D) -> Result<(), D::Error> {
        input.deserialize_any(self)
    }
}

macro_rules! visit_numbers {
    ($($method:ident($type:ty) => $variant:ident,)*) => {$(
        fn $method<E>(self, number: $type) -> Result<(), E> {
            self.place.put(Tag::$variant(number));
            Ok(())
        }
    )*};
}

impl<'de, P: Place> Visitor<'de> for Reader<P> {
    type Value = ();

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("an NBT tag")
    }

    visit_numbers! {
        visit_i8(i8) => Byte, visit_i16(i16) => Short, visit_i32(i32) => Int,
        visit_i64(i64) => Long, visit_f32(f32) => Float, visit_f64(f64) => Double,
    }

    fn visit_str<E>(self, text: &str) -> Result<(), E> {
        self.place.put(Tag::String(SmolStr::new(text)));
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut input: A) -> Result<(), A::Error> {
        let (depth, mut items) = (self.inner_depth()?, Vec::new());
        while input.next_element_seed(Reader { place: &mut items, depth })?.is_some() {}
        self.place.put(Tag::List(items));
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut input: A) -> Result<(), A::Error> {
        let depth = self.inner_depth()?;
        let mut compound = Compound::with_capacity(if self.depth == 0 { RECORD_KEYS } else { 0 });
        while let Some(place) = input.next_key_seed(Key(&mut compound))? {
            input.next_value_seed(Reader { place, depth })?;
        }
        self.place.put(Tag::Compound(compound));
        Ok(())
    }
}

/// Adds a key to a compound, and gives the place for its value.
struct Key<'a>(&'a mut Compound);

impl<'de, 'a> DeserializeSeed<'de> for Key<'a> {
    type Value = &'a mut Tag;

    fn deserialize<D: de::Deserializer<'de>>(self, input: D) -> Result<&'a mut Tag, D::Error> {
        input.deserialize_identifier(self)
    }
}

impl<'a> Visitor<'_> for Key<'a> {
    type Value = &'a mut Tag;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("a key")
    }

    fn visit_str<E>(self, key: &str) -> Result<&'a mut Tag, E> {
        Ok(self.0.add_key(key))
    }
}
