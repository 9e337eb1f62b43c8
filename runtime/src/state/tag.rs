//! NBT values in memory. Whatever the constructors here build, NBT can hold.

use std::mem::discriminant;

use smol_str::SmolStr;

use super::{Loaded, Loading, Mismatch, Saving, State};

/// The longest string or key that NBT can hold, in bytes.
const MAX_STRING_BYTES: usize = u16::MAX as usize;

/// An NBT value.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Tag {
    /// No value: what a key that is left out holds.
    #[default]
    Absent,
    /// 8 bits.
    Byte(i8),
    /// 16 bits.
    Short(i16),
    /// 32 bits.
    Int(i32),
    /// 64 bits.
    Long(i64),
    /// A 32-bit float.
    Float(f32),
    /// A 64-bit float.
    Double(f64),
    /// Text; see [`Tag::text`].
    String(SmolStr),
    /// Values of one type; see [`Tag::list`].
    List(Vec<Tag>),
    /// Values by key.
    Compound(Compound),
}

/// Values by key, in the order in which they were put.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Compound {
    entries: Vec<(SmolStr, Tag)>,
    /// The union of [`key_bits`] over its keys. Most fields are blank and left out, and this tells
    /// so without a search.
    key_bits: u64,
}

/// One or two bits that depend on the key.
#[inline]
fn key_bits(key: &str) -> u64 {
    let bytes = key.as_bytes();
    let [first, last] = [bytes.first(), bytes.last()].map(|it| it.map_or(0, |&it| usize::from(it)));
    1 << ((first * 5 + key.len()) % 64) | 1 << ((last * 3 + key.len() * 11) % 64)
}

impl Tag {
    /// Text that lives as long as the program.
    pub fn name(name: &'static str) -> Self {
        if name.len() > MAX_STRING_BYTES {
            Self::text(name)
        } else {
            Self::String(SmolStr::new_static(name))
        }
    }

    /// Text of any length. What is too long for one string becomes a list of pieces.
    pub fn text(mut text: &str) -> Self {
        if text.len() <= MAX_STRING_BYTES {
            return Self::String(text.into());
        }
        let mut pieces = Vec::new();
        while !text.is_empty() {
            let (piece, rest) = text.split_at(text.floor_char_boundary(MAX_STRING_BYTES));
            pieces.push(Self::String(piece.into()));
            text = rest;
        }
        Self::List(pieces)
    }

    /// Any values. If their types differ, which NBT forbids, each is wrapped in a compound.
    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        let items = Vec::from_iter(items);
        let fits = |item: &Self| {
            !matches!(item, Self::Absent) && discriminant(item) == discriminant(&items[0])
        };
        if items.iter().all(fits) {
            return Self::List(items);
        }
        Self::variant(
            "mixed",
            Self::List(items.into_iter().map(|item| Self::variant("value", item)).collect()),
        )
    }

    /// A compound with one key.
    pub fn variant(name: &'static str, content: Self) -> Self {
        let mut out = Compound::with_capacity(1);
        out.insert(name, content);
        Self::Compound(out)
    }

    /// The value under a key; absent if there is none.
    #[inline(always)]
    pub fn get(&self, key: &str) -> &Self {
        let Self::Compound(compound) = self else { return &Self::Absent };
        let key = &key[..key.floor_char_boundary(MAX_STRING_BYTES)];
        if key_bits(key) & !compound.key_bits == 0 { compound.search(key) } else { &Self::Absent }
    }

    /// Reads the value under a key of this compound.
    pub fn field<T: State>(&self, key: &'static str, cx: &mut Loading<'_>) -> Loaded<T> {
        T::from_tag(self.get_checked(key)?, cx).map_err(|mismatch| mismatch.within(key))
    }

    #[inline]
    fn get_checked(&self, key: &str) -> Loaded<&Self> {
        if matches!(self, Self::Compound(_) | Self::Absent) {
            Ok(self.get(key))
        } else {
            Err(Mismatch::MALFORMED)
        }
    }

    /// The name of an enum's variant, which is empty if absent, and its content.
    pub fn as_variant(&self) -> Loaded<(&str, &Self)> {
        match (self, self.entries()) {
            (Self::Absent, _) => Ok(("", self)),
            (Self::String(name), _) => Ok((name, &Self::Absent)),
            (_, [(name, content)]) => Ok((name, content)),
            _ => Err(Mismatch::MALFORMED),
        }
    }

    /// The text that [`Tag::text`] was given; empty if absent.
    pub fn as_text(&self) -> Loaded<std::borrow::Cow<'_, str>> {
        match self {
            Self::Absent => Ok("".into()),
            Self::String(text) => Ok(text.as_str().into()),
            Self::List(pieces) => {
                pieces.iter().map(Self::as_text).collect::<Loaded<String>>().map(Into::into)
            }
            _ => Err(Mismatch::MALFORMED),
        }
    }

    /// The values that [`Tag::list`] was given; none if absent.
    pub fn items(&self) -> Loaded<impl ExactSizeIterator<Item = &Self>> {
        let (items, is_mixed) = match (self, self.get("mixed")) {
            (Self::Absent, _) => (&[][..], false),
            (Self::List(items), _) => (&items[..], false),
            (_, Self::List(items)) => (&items[..], true),
            _ => return Err(Mismatch::MALFORMED),
        };
        Ok(items.iter().map(move |item| if is_mixed { item.get("value") } else { item }))
    }

    pub(crate) fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    pub(crate) fn entries(&self) -> &[(SmolStr, Self)] {
        if let Self::Compound(compound) = self { &compound.entries } else { &[] }
    }
}

impl Compound {
    /// An empty one with room for this many keys.
    pub fn with_capacity(capacity: usize) -> Self {
        Self { entries: Vec::with_capacity(capacity), key_bits: 0 }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    #[inline]
    pub(crate) fn push(&mut self, key: SmolStr, tag: Tag) {
        self.key_bits |= key_bits(&key);
        self.entries.push((key, tag));
    }

    /// Adds a key, and lends its value to be filled in.
    #[inline]
    pub(crate) fn add_key(&mut self, key: &str) -> &mut Tag {
        self.key_bits |= key_bits(key);
        &mut self.entries.push_mut((SmolStr::new(key), Tag::Absent)).1
    }

    pub(crate) fn remove(&mut self, key: &str) {
        self.entries.retain(|(name, _)| name != key);
        self.key_bits = self.entries.iter().fold(0, |bits, (name, _)| bits | key_bits(name));
    }

    #[inline(never)]
    fn search(&self, key: &str) -> &Tag {
        let found = self.entries.iter().find(|(name, _)| name.len() == key.len() && name == key);
        found.map_or(&Tag::Absent, |(_, tag)| tag)
    }

    /// Adds a value, unless it is blank.
    pub fn put<T: State>(&mut self, key: &'static str, value: &T, cx: &Saving) {
        if !value.is_blank() {
            self.insert(key, value.to_tag(cx));
        }
    }

    /// Adds the fields of a struct.
    pub fn put_flat<T: State>(&mut self, value: &T, cx: &Saving) {
        if let Tag::Compound(mut fields) = value.to_tag(cx) {
            debug_assert!(
                fields.entries.iter().all(|new| self.entries.iter().all(|old| old.0 != new.0)),
                "a key is used twice"
            );
            self.key_bits |= fields.key_bits;
            if self.entries.capacity() == 0 {
                self.entries = fields.entries;
            } else {
                self.entries.append(&mut fields.entries);
            }
        }
    }

    /// Adds a tag, unless it is absent.
    pub fn insert(&mut self, key: &'static str, tag: Tag) {
        if !tag.is_absent() {
            self.push(SmolStr::new_static(&key[..key.floor_char_boundary(MAX_STRING_BYTES)]), tag);
        }
    }
}

impl State for Tag {
    const IS_OPTIONAL: bool = true;

    fn to_tag(&self, _: &Saving) -> Tag {
        self.clone()
    }

    fn from_tag(tag: &Tag, _: &mut Loading<'_>) -> Loaded<Self> {
        Ok(tag.clone())
    }

    fn is_blank(&self) -> bool {
        match self {
            Self::Absent => true,
            Self::List(items) => items.is_empty(),
            Self::Compound(compound) => compound.is_empty(),
            _ => false,
        }
    }
}
