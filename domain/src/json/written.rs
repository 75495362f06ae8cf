use std::borrow::Cow;
use std::ops::Deref;
use std::sync::OnceLock;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

/// A value that is sent on as the text that it was stored in, and read only by whoever looks into it.
#[derive(Clone, Debug)]
pub struct Written<T> {
    text: Box<RawValue>,
    value: OnceLock<T>,
}

impl<T: Default + Serialize> Written<T> {
    /// What is no JSON gives the default.
    pub(crate) fn of(text: String) -> Self {
        RawValue::from_string(text)
            .map_or_else(|_| T::default().into(), |text| Self { text, value: OnceLock::new() })
    }
}

impl<T: Serialize> From<T> for Written<T> {
    fn from(value: T) -> Self {
        Self { text: to_raw_value(&value).unwrap_or_default(), value: value.into() }
    }
}

impl<T: Default + DeserializeOwned> Deref for Written<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value.get_or_init(|| serde_json::from_str(self.text.get()).unwrap_or_default())
    }
}

/// Texts can differ in how they write a number, or in the order of their fields.
impl<T: Default + DeserializeOwned + PartialEq> PartialEq for Written<T> {
    fn eq(&self, other: &Self) -> bool {
        self.text.get() == other.text.get() || **self == **other
    }
}

impl<T> Serialize for Written<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.text.serialize(serializer)
    }
}

impl<'de, T: Deserialize<'de> + Serialize> Deserialize<'de> for Written<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        T::deserialize(deserializer).map(Self::from)
    }
}

impl<T: JsonSchema> JsonSchema for Written<T> {
    fn inline_schema() -> bool {
        T::inline_schema()
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn schema_id() -> Cow<'static, str> {
        T::schema_id()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        T::json_schema(generator)
    }
}
