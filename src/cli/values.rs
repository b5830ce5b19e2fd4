//! Lets clap read flags with the parser that the forms and prompts use.

use std::ffi::OsStr;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, Command};
use strum::VariantNames;

use crate::text::{self, Refusal};

#[derive(Clone)]
pub struct Value<T> {
    parse: fn(&str) -> Result<T, Refusal>,
    /// For `--help` and for shell completion.
    names: Vec<&'static str>,
}

pub fn with<T>(parse: fn(&str) -> Result<T, Refusal>) -> Value<T> {
    Value { parse, names: Vec::new() }
}

pub fn parsed<T: FromStr<Err = Refusal>>() -> Value<T> {
    with(str::parse)
}

pub fn named<T: FromStr + VariantNames>() -> Value<T> {
    with(text::name).offering(T::VARIANTS)
}

/// For a value that is read after clap has finished, because its range depends on another flag.
pub fn of_flag(flag: &str) -> impl Fn(Refusal) -> Refusal {
    move |refusal| Refusal::new(format!("--{flag}: {refusal}"))
}

impl<T> Value<T> {
    pub fn offering(mut self, names: &[&'static str]) -> Self {
        self.names.extend(names);
        self
    }
}

impl<T: Clone + Send + Sync + 'static> TypedValueParser for Value<T> {
    type Value = T;

    fn parse_ref(&self, _: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<T, clap::Error> {
        (self.parse)(&value.to_string_lossy()).map_err(|refusal| {
            let flag = arg.and_then(Arg::get_long).map(|long| format!("--{long}: "));
            clap::Error::raw(
                ErrorKind::ValueValidation,
                format!("{}{refusal}\n", flag.unwrap_or_default()),
            )
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = self.names.iter().map(PossibleValue::new);
        (!self.names.is_empty()).then(|| Box::new(names) as _)
    }
}
