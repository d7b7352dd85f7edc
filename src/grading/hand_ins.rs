//! Which files in a folder are hand-ins.

/// Whether a file or folder of this name, found in a folder, is looked at. Students hand in `.replay`, `.txt`
/// and worse. Left out are what systems and editors leave behind, and the teacher's own tuning and table.
pub(crate) fn deserves_row(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let is_litter = name.starts_with('.') && !name.ends_with(".replay")
        || ["._", "~$"].iter().any(|start| name.starts_with(start))
        || name.ends_with(":zone.identifier")
        || ["__macosx", "thumbs.db", "desktop.ini", "icon\r", "$recycle.bin"].contains(&name.as_str());
    let is_teachers = name.ends_with(".properties") || name.ends_with(".csv");
    !(is_litter || is_teachers)
}
