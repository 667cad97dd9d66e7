//! The error of this layer.

/// Why a result, or the settings of a survey, were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SurveyError(pub(super) String);
