package app_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"perceptronlab/internal/apptest"
	"perceptronlab/internal/drill"
	"perceptronlab/render/scene"
	"perceptronlab/render/ui"
)

// mockSteps are the controls that move a mock interview on, or on to the next.
var mockSteps = []string{
	"mock.start", "mock.resume", "mock.answered", "mock.compare", "mock.said", "mock.missed", "drill.check", "drill.give-up",
	"mock.hand-in", "drill.next", "drill.finish", "mock.go-over", "drill.again",
}

// sitMock goes so many steps into a mock interview, whose end is further than chance alone would get.
func (m *monkey) sitMock(steps int) {
	m.Apply(ui.Action{ID: "drill.mode.mock"})
	for range steps {
		ways := slices.DeleteFunc(slices.Clone(m.View().Live()), func(c scene.Control) bool {
			return !slices.Contains(mockSteps, c.ID) && !strings.HasPrefix(c.ID, "drill.blank") && !strings.HasPrefix(c.ID, "write.line.")
		})
		if len(ways) == 0 {
			return
		}
		m.use(pick(m, ways...))
		m.frame(pick(m, 0, time.Second, 4*time.Second))
		m.CheckScene("monkey in a mock interview")
	}
}

func TestMonkeySitsWholeMockInterviews(t *testing.T) {
	m := &monkey{Rand: rand.New(rand.NewPCG(*monkeySeed, 0))}
	m.watcher = watch(apptest.Start(t, "screen=drill"))
	for round, summaries := 0, map[uint32]bool{}; len(summaries) < 4; round++ {
		m.sitMock(3)
		p := drill.Open(m.Host)
		if p.Err() != nil || round > 500 {
			t.Fatalf("round %d: the progress is %+v, %v, after %q", round, p.Progress, p.Err(), m.log)
		}
		if p.Mock.Finished() {
			summaries[p.Mock[0].Seed] = true
		}
		m.act()
		m.checkFrame()
		if m.View().Control("drill.mode.mock") == nil || round%10 == 0 {
			m.watcher = watch(apptest.StartOn(t, m.Host, "screen=drill", 390, 664))
		}
	}
}
