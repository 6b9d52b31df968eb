// Package run turns the learners of package sim into a run that can be played, rewound, edited and
// shared.
//
// The state of a run is a function of a Script and a step. A script is Settings, the user's own
// points if any, and an ordered list of edits. Undo, links, saved runs, lessons and the command
// line are all that one thing. A Run finds the state at any step from checkpoints, and looking at a
// run never changes it.
package run
