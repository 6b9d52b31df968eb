package app

// Touring reports whether the tour is playing.
func (a *App) Touring() bool { return a.touring() }
