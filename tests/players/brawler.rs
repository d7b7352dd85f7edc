//! Modelled players of Brawler.
