//! Reads the numbers, properties and links of an element.

use web_sys::Element;

use super::DEEPEST;
use crate::engine::Error;
use crate::engine::text::finite_number;

pub(super) fn unsupported(what: &str) -> Error {
    Error::new("error.svg_part", &[&what])
}

pub(super) fn unsupported_value(name: &str, value: &str) -> Error {
    unsupported(&format!("{name}=\"{value}\""))
}

/// Its attributes, and then what its `style` says, which wins over them.
pub(super) fn properties(element: &Element) -> Vec<(String, String)> {
    let names = element.get_attribute_names().iter().filter_map(|name| name.as_string()).collect::<Vec<_>>();
    let mut all: Vec<_> =
        names.into_iter().filter_map(|name| Some((name.clone(), element.get_attribute(&name)?))).collect();
    let style =
        all.iter().find(|(name, _)| name == "style").map(|(_, style)| style.clone()).unwrap_or_default();
    let declarations = style.split(';').filter_map(|declaration| declaration.split_once(':'));
    all.extend(declarations.map(|(name, value)| (name.trim().to_owned(), value.trim().to_owned())));
    all
}

/// An attribute that is missing is 0.
pub(super) fn number(element: &Element, name: &str) -> Result<f64, Error> {
    element.get_attribute(name).map_or(Ok(0.0), |written| length(name, &written))
}

pub(super) fn length(name: &str, written: &str) -> Result<f64, Error> {
    let in_pixels = written.trim().trim_end_matches("px");
    let (number, unit) =
        in_pixels.strip_suffix("pt").map_or((in_pixels, 1.0), |points| (points, 96.0 / 72.0));
    finite_number(number).map(|number| number * unit).ok_or_else(|| unsupported_value(name, written))
}

/// From 0 to 1, written so or in percent.
pub(super) fn share(name: &str, written: &str) -> Result<f64, Error> {
    let (number, whole) = written.strip_suffix('%').map_or((written, 1.0), |percent| (percent, 100.0));
    Ok((length(name, number)? / whole).clamp(0.0, 1.0))
}

pub(super) fn link_of(element: &Element) -> Option<String> {
    element.get_attribute("href").or_else(|| element.get_attribute("xlink:href"))
}

/// The element of the same file that a link such as `#wing` names.
pub(super) fn linked(from: &Element, link: &str, depth: u32) -> Result<Element, Error> {
    let id = link.strip_prefix('#').filter(|_| depth < DEEPEST);
    let found = id.and_then(|id| from.owner_document()?.get_element_by_id(id));
    found.ok_or_else(|| Error::new("error.svg_link", &[&link]))
}

pub(super) fn children(element: &Element) -> impl Iterator<Item = Element> + use<> {
    std::iter::successors(element.first_element_child(), Element::next_element_sibling)
}
