//! Writes exported files into a folder.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::export::ExportFile;
use crate::whole_file::Draft;

/// Nothing is replaced until every file has been written in full.
pub fn write_all(folder: &Path, files: &[ExportFile]) -> Result<Vec<PathBuf>> {
    std::fs::create_dir_all(folder)
        .with_context(|| format!("cannot create the folder '{}'", folder.display()))?;
    let paths: Vec<PathBuf> = files.iter().map(|file| folder.join(&file.name)).collect();
    let draft = |(file, path): (&ExportFile, &PathBuf)| {
        let written =
            Draft::create(path).and_then(|mut draft| draft.write_all(&file.bytes).map(|()| draft));
        written.with_context(|| cannot_write(path))
    };
    let drafts: Vec<Draft> = files.iter().zip(&paths).map(draft).collect::<Result<_>>()?;
    for (draft, path) in drafts.into_iter().zip(&paths) {
        draft.publish().with_context(|| cannot_write(path))?;
    }
    Ok(paths)
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write '{}'", path.display())
}
