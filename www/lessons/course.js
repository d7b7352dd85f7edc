// The lessons, in the order in which they are taken. docs/lessons.md says how to add one.

export const LESSONS = ["loop", "gravity", "states", "collisions", "worlds", "bot", "search", "flock", "enemy"];
