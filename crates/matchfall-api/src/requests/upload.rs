//! The files that a request holds, and those that a reply packs for the user to save.

use std::io::{Cursor, Write};

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use matchfall::internal::quote;
use matchfall_files::Input;
use serde::Deserialize;
use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use super::diagnostic::Diagnostic;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Upload {
    pub name: String,
    /// The bytes of the file, in Base64.
    data: String,
}

impl Upload {
    pub fn input(&self) -> Result<Input, Diagnostic> {
        let not_base64 = |_| Diagnostic::new(format!("the data of {} is not Base64", quote(&self.name)));
        let bytes = BASE64_STANDARD.decode(&self.data).map_err(not_base64)?;
        Ok(Input::Upload { path: self.name.clone().into(), bytes: bytes.into() })
    }
}

/// A zip archive of some files, each a name and a text, in Base64.
pub fn archive<'a>(files: impl Iterator<Item = (&'a str, &'a str)>) -> Result<String, Diagnostic> {
    let pack = || -> ZipResult<Vec<u8>> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in files {
            archive.start_file(name, SimpleFileOptions::default())?;
            archive.write_all(text.as_bytes())?;
        }
        Ok(archive.finish()?.into_inner())
    };
    let bytes = pack().map_err(|error| Diagnostic::new(format!("cannot pack the level files: {error}")))?;
    Ok(BASE64_STANDARD.encode(bytes))
}
