//! The errors that stop an import.

use matchfall_files::InputError;

#[derive(Debug, thiserror::Error)]
pub enum ImportError {
    #[error(transparent)]
    Input(#[from] InputError),
    #[error("{0}")]
    Sheet(String),
}

impl From<String> for ImportError {
    fn from(message: String) -> Self {
        Self::Sheet(message)
    }
}
