package drill

import (
	"errors"
	"reflect"
	"testing"

	"perceptronlab/internal/stored"
	"perceptronlab/render/locale"
)

func answer(p *Progress, t *Attempt, rightly bool) {
	q := t.Question(locale.English)
	if rightly {
		copy(t.Typed[:], q.Key())
	}
	p.Submit(t, q)
}

func TestMissedKindsComeBackMoreOftenUntilTheyAreMastered(t *testing.T) {
	var p Progress
	play := func(missed Kind) map[Kind]int {
		seen := map[Kind]int{}
		for range 1200 {
			last := p.Practice.Kind
			if p.NextPractice(7); p.Practice.Kind == last {
				t.Fatalf("%s came twice running", last)
			}
			seen[p.Practice.Kind]++
			answer(&p, &p.Practice, p.Practice.Kind != missed)
		}
		return seen
	}
	seen := play("gram")
	for _, kind := range Kinds() {
		if kind != "gram" && (seen[kind] == 0 || seen["gram"] < 3*seen[kind]) {
			t.Errorf("the missed kind came %d times and %s %d", seen["gram"], kind, seen[kind])
		}
	}
	if seen = play(""); seen["gram"] > 140 {
		t.Errorf("once mastered it still came %d times in 1200", seen["gram"])
	}
}

func TestStoredProgress(t *testing.T) {
	storage := stored.Memory{}
	p := Open(storage)
	p.Progress = Progress{Version: version, Topic: "gate", Card: "svm", Known: []string{"svm"}}
	p.StartMock(Round{}, 1)
	p.NextPractice(1)
	answer(&p.Progress, &p.Practice, true)
	p.Save()
	whole := storage[format.Key]
	if back := Open(storage); back.Err() != nil || !reflect.DeepEqual(back.Progress, p.Progress) {
		t.Errorf("%v: got %+v", back.Err(), back.Progress)
	}
	cases := map[string]error{
		"": nil, `{"version":3,"records":"reshaped"}`: ErrNewer,
		`{"version":2,"mock":[{"exercise":"sonnet"}]}`: ErrDamaged,
		`{"version":2,"past":[{"day":4}]}`:             ErrDamaged,
		"null":                                         ErrDamaged, "\xff\x00": ErrDamaged, string(whole[:len(whole)/2]): ErrDamaged,
		`{"version":1,"mockAt":4}`:                                ErrDamaged,
		`{"version":1,"mock":[{"kind":"gram","card":"svm"}]}`:     ErrDamaged,
		`{"version":1,"practice":{"kind":"poetry"}}`:              ErrDamaged,
		`{"version":1,"records":{"gram":{"asked":1,"owed":-5}}}`:  ErrDamaged,
		`{"version":1,"records":{"gram":{"asked":1,"right":20}}}`: ErrDamaged,
	}
	for data, want := range cases {
		if got := Open(stored.Memory{format.Key: []byte(data)}); !errors.Is(got.Err(), want) || !reflect.DeepEqual(got.Progress, Progress{Version: version}) {
			t.Errorf("%q gave %+v, %v; want a fresh start and %v", data, got.Progress, got.Err(), want)
		}
	}
}
