//! Modelled players of Plane War.
