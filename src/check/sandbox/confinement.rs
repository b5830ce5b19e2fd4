//! Whether programs are confined.

use std::sync::LazyLock;

use crate::text::Refusal;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Confinement {
    /// A trial has shown that it holds.
    Holds,
    /// With the cause.
    Unavailable(String),
    /// By `--unconfined`.
    Waived,
}

impl Confinement {
    /// The first call makes the trial.
    pub fn here() -> Self {
        static FOUND: LazyLock<Confinement> = LazyLock::new(|| match super::trial() {
            Ok(()) => Confinement::Holds,
            Err(cause) => Confinement::Unavailable(cause.to_string()),
        });
        FOUND.clone()
    }

    /// Without confinement, one program runs as it would by hand, but a class must be asked for.
    pub fn admits(&self, programs: usize) -> Result<(), Refusal> {
        match self {
            Self::Unavailable(cause) if programs > 1 => Err(Refusal::new(format!(
                "programs cannot be confined here, since {cause}; to run all {programs} with your own rights, give --unconfined"
            ))),
            _ => Ok(()),
        }
    }

    /// What a report must say.
    pub fn caveat(&self) -> Option<String> {
        match self {
            Self::Holds => None,
            Self::Unavailable(cause) => Some(format!("It ran unconfined, since {cause}.")),
            Self::Waived => Some("It ran unconfined, as was asked.".to_owned()),
        }
    }
}
