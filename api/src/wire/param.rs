use std::borrow::Cow;

use poem_openapi::registry::{MetaSchemaRef, Registry};
use poem_openapi::types::{ParseFromParameter, ParseResult, Type};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::Value;
use tapete_protocol::{Problem, ProblemCode};

use super::schema::{self, Direction};

/// A path or query parameter, or why it is none. The handler reports that, in the order of its checks.
pub(crate) struct Param<T>(pub Result<T, String>);

pub(crate) fn required<T>(name: &str, param: Param<T>) -> Result<T, Problem> {
    param.0.map_err(|why| ProblemCode::InvalidRequest.because(format!("{name}: {why}")))
}

/// The value of a query parameter that may be left out.
pub(crate) fn optional<T>(name: &str, param: Option<Param<T>>) -> Result<Option<T>, Problem> {
    param.map(|param| required(name, param)).transpose()
}

impl<T: JsonSchema + Send + Sync> Type for Param<T> {
    const IS_REQUIRED: bool = true;

    type RawValueType = Self;
    type RawElementValueType = Self;

    fn name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn schema_ref() -> MetaSchemaRef {
        // Schemars defines no name for a plain number, which is the only such parameter here.
        if T::inline_schema() { u32::schema_ref() } else { schema::reference::<T>() }
    }

    fn register(registry: &mut Registry) {
        schema::register::<T>(registry, Direction::Request);
    }

    fn as_raw_value(&self) -> Option<&Self> {
        Some(self)
    }

    fn raw_element_iter<'a>(&'a self) -> Box<dyn Iterator<Item = &'a Self> + 'a> {
        Box::new(std::iter::once(self))
    }
}

impl<T: DeserializeOwned + JsonSchema + Send + Sync> ParseFromParameter for Param<T> {
    fn parse_from_parameter(text: &str) -> ParseResult<Self> {
        let as_number =
            |error| text.parse::<u64>().map_or(Err(error), |number| T::deserialize(Value::from(number)));
        Ok(Self(T::deserialize(Value::from(text)).or_else(as_number).map_err(|error| error.to_string())))
    }
}
