//! Reads a [`Node`] into any type that derives `Deserialize` from switches, whole numbers, text, lists and structs.

use super::slips::Mistake;
use super::tree::Node;
use crate::language::tr;
use crate::store::text::printable;
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};
use std::ops::RangeInclusive;

/// The values allowed for a whole-number key. None allows all that its type holds.
pub type Ranges = fn(&str) -> Option<RangeInclusive<u32>>;

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    node: &'a Node<'a>,
    /// The field that is being filled.
    key: &'static str,
    ranges: Ranges,
    inherited: &'a [&'a Node<'a>],
    other_keys: &'a [&'static str],
}

impl<'a> Reader<'a> {
    pub fn new(node: &'a Node<'a>, ranges: Ranges) -> Reader<'a> {
        Reader { node, key: "", ranges, inherited: &[], other_keys: &[] }
    }

    /// Takes the keys that the table leaves out from other tables, of which the later ones win.
    pub fn inheriting(self, inherited: &'a [&'a Node<'a>]) -> Reader<'a> {
        Reader { inherited, ..self }
    }

    /// Lets the table have more keys, which the caller reads.
    pub fn allowing(self, other_keys: &'a [&'static str]) -> Reader<'a> {
        Reader { other_keys, ..self }
    }

    pub fn read<T: DeserializeOwned>(self) -> Result<T, Mistake> {
        T::deserialize(self).map_err(|mistake| self.node.locate(mistake))
    }

    fn child(&self, key: &'static str, node: &'a Node<'a>) -> Reader<'a> {
        Reader { key, ..Reader::new(node, self.ranges) }
    }

    fn whole<'de, V: Visitor<'de>>(self, most: u32, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_u32(self.node.whole((self.ranges)(self.key).unwrap_or(0..=most))?)
    }
}

impl<'de> Deserializer<'de> for Reader<'_> {
    type Error = Mistake;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_str(self.node.text()?).map_err(|mistake| self.node.locate(mistake))
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_bool(self.node.switch()?)
    }

    fn deserialize_u8<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        self.whole(u8::MAX.into(), visitor)
    }

    fn deserialize_u16<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        self.whole(u16::MAX.into(), visitor)
    }

    fn deserialize_u32<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        self.whole(u32::MAX, visitor)
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_some(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistake> {
        visitor.visit_seq(SeqDeserializer::new(self.node.items().iter().map(|item| self.child(self.key, item))))
    }

    fn deserialize_struct<V>(self, _: &str, fields: &'static [&'static str], visitor: V) -> Result<V::Value, Mistake>
    where
        V: Visitor<'de>,
    {
        let inherited = |key| Some((key, self.inherited.iter().rev().find_map(|table| table.get(key))?));
        let mut values: Vec<_> = fields.iter().copied().filter_map(inherited).collect();
        for entry in self.node.entries()? {
            let key = entry.one_of(&[fields, self.other_keys].concat())?;
            values.retain(|&(overridden, _)| overridden != key);
            values.extend(fields.contains(&key).then_some((key, entry)));
        }
        let values = values.into_iter().map(|(key, node)| (key, self.child(key, node)));
        visitor.visit_map(MapDeserializer::new(values)).map_err(|mistake| self.node.locate(mistake))
    }

    serde::forward_to_deserialize_any! {
        u64 i8 i16 i32 i64 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct tuple tuple_struct
        map enum identifier ignored_any
    }
}

impl IntoDeserializer<'_, Mistake> for Reader<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl de::Error for Mistake {
    fn custom<T: std::fmt::Display>(message: T) -> Mistake {
        Mistake { offset: None, message: printable(&message.to_string()) }
    }

    fn missing_field(key: &'static str) -> Mistake {
        de::Error::custom(tr!("key-missing", key))
    }
}
