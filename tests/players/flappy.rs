//! Modelled players of Flappy.
