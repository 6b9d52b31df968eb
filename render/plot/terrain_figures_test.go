package plot_test

import (
	"perceptronlab/render/plot"
	"perceptronlab/render/scene"
	"perceptronlab/sim"
	"perceptronlab/sim/run"
)

const longBowl = "data=iris&features=4&model=adaline&batch=0"

var bowlWindow = plot.Window{Center: scene.Pt(-0.8, 0.7), Half: scene.Pt(1.3, 1.3), Square: true}

// raceOver returns the run's terrain in a view, and the optimisers' trails from its start.
func raceOver(p plot.Pen, r *run.Run, view plot.View) (terrain *plot.Terrain, trails []plot.Trail) {
	route, _ := r.Route(r.Step(), nil, nil)
	land := route.Landscape(r.State, false)
	_ = land.Survey(view.TerrainGrid(32), nil, func(grid sim.Grid, heights []float64) (err error) {
		terrain, err = plot.NewTerrain(grid, heights, nil)
		return err
	})
	racers, _ := land.Race(route.Path[0], r.Step(), nil)
	for i, racer := range racers {
		trail := plot.Trail{Color: []scene.Color{p.Theme.Ink, p.Theme.Accent, p.Theme.Good}[i], Marker: scene.ClassMarkers[i]}
		for _, place := range racer.Path {
			trail.Places = append(trail.Places, scene.Point(place))
		}
		trails = append(trails, trail)
	}
	return terrain, trails
}

func terrainMap(p plot.Pen, r *run.Run) {
	view := bowlWindow.In(p.Bounds())
	terrain, trails := raceOver(p, r, view)
	p.TerrainMap(view, terrain, trails, "w", "b", &plot.Labels{Within: view.Rect})
	p.TrailKey(scene.R(40, 4, 100, 20), trails[sim.Adam], "Adam")
}

func terrainSurface(p plot.Pen, r *run.Run) {
	terrain, trails := raceOver(p, r, bowlWindow.In(scene.R(0, 0, 100, 100)))
	view := terrain.Box(scene.Point{}).In(p.Bounds(), plot.Turn{Around: 25, Tilt: 35})
	p.TerrainSurface(&view, terrain, trails, "w", "b", "loss", &plot.Labels{Within: view.Rect})
}
