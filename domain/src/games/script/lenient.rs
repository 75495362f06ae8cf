//! Reads a scene's fields as JavaScript is written: null, false and left out are alike, and a number does for a text.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, Error, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::MAX_MOVE_CHARS;
use super::text::{Text, plain};
use crate::check_plain;

/// An object, or null or false for none.
pub(super) struct Object<T>(pub Option<T>);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ObjectVisitor(PhantomData)).map(Self)
    }
}

struct ObjectVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ObjectVisitor<T> {
    type Value = Option<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_unit<E: Error>(self) -> Result<Option<T>, E> {
        Ok(None)
    }

    fn visit_bool<E: Error>(self, is_so: bool) -> Result<Option<T>, E> {
        if is_so { Err(E::custom("expected an object, not true")) } else { Ok(None) }
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Option<T>, A::Error> {
        T::deserialize(MapAccessDeserializer::new(fields)).map(Some)
    }
}

pub(super) fn objects<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    deserializer: D,
) -> Result<Vec<T>, D::Error> {
    Ok(Vec::<Object<T>>::deserialize(deserializer)?.into_iter().filter_map(|it| it.0).collect())
}

pub(super) fn optional<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::Null | Value::Bool(false) => Ok(None),
        json => T::deserialize(json).map(Some).map_err(D::Error::custom),
    }
}

pub(super) fn truthy<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    Ok(optional::<_, Value>(deserializer)?.is_some_and(|json| json != 0 && json != ""))
}

pub(super) fn text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Text>, D::Error> {
    Ok(optional::<_, Text>(deserializer)?.filter(|text| !text.key().is_empty()))
}

pub(super) fn texts<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Text>, D::Error> {
    let all = optional::<_, Vec<Value>>(deserializer)?.unwrap_or_default().into_iter();
    all.map(|json| Ok(text(json).map_err(D::Error::custom)?.unwrap_or(Text::Plain(String::new())))).collect()
}

pub(super) fn name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    let name = match Value::deserialize(deserializer)? {
        Value::Null | Value::Bool(false) => return Ok(None),
        Value::String(name) => name,
        number @ Value::Number(_) => plain(&number),
        _ => return Err(D::Error::custom("expected a short text")),
    };
    check_plain("it", &name, MAX_MOVE_CHARS).map_err(D::Error::custom)?;
    Ok((!name.is_empty()).then_some(name))
}

pub(super) fn targets<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<BTreeMap<String, String>, D::Error> {
    let all = optional::<_, BTreeMap<String, Value>>(deserializer)?.unwrap_or_default().into_iter();
    all.filter_map(|(target, json)| Some(name(json).transpose()?.map(|chosen| (target, chosen))))
        .collect::<Result<_, _>>()
        .map_err(D::Error::custom)
}
