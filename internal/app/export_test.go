package app

// Touring reports whether the tour is playing.
func (a *App) Touring() bool { return a.touring() }

// EndTourScene makes the next frame start the tour's next scene.
func (a *App) EndTourScene() { a.tour.left = 0 }

// TourScenes returns the names of the tour's scenes.
func TourScenes() (names []string) {
	for _, s := range tourScenes {
		names = append(names, s.name)
	}
	return names
}
