//! Runs an import, by a map or as spreadsheets.

use matchfall_files::Input;
use matchfall_files::messages::display_path;

use crate::error::ImportError;
use crate::import::{Import, Request};
use crate::text::short_list;
use crate::{mapped, sheets};

/// How Excel, LibreOffice and macOS start the names of the files that they put beside a document.
const COMPANION_PREFIXES: [&str; 3] = ["~$", ".~lock.", "._"];

impl Import {
    /// Reads all the levels. An error in one level does not stop the import, but is added to `errors`.
    pub fn run(request: &Request) -> Result<Self, ImportError> {
        let mut import = Self::default();
        let (companions, files): (Vec<&Input>, Vec<&Input>) =
            request.files.iter().partition(|file| is_companion(file));
        if let Some(names) = short_list(companions.iter().map(|file| display_path(file.path()))) {
            import.notes.push(format!(
                "ignored {names}, since such a name belongs to a lock file or to macOS metadata"
            ));
        }
        match &request.map {
            Some(map) => mapped::run(&files, map, request.rules.as_ref(), &mut import)?,
            None => sheets::run(&files, request, &mut import)?,
        }
        Ok(import)
    }
}

/// Whether a file is a lock file or holds the metadata of another file. A pattern such as `*.xlsx` matches those too.
fn is_companion(file: &Input) -> bool {
    let name = file.path().file_name().unwrap_or_default().to_string_lossy();
    COMPANION_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}
