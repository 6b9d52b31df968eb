// Package testactivation tests the manual's recipe for adding an activation. It has no code of its own.
package testactivation
