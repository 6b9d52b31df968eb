// Command checksums prints a checksum of the weights and the result for each of many runs.
package main

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"log"
	"math/rand/v2"

	"perceptronlab/internal/numpy"
	"perceptronlab/sim"
	"perceptronlab/sim/dataset"
	"perceptronlab/sim/run"
)

func links() (all []string) {
	models, _ := run.Lookup("model")
	for _, model := range models.Choices {
		all = append(all, "data=narrow&step=300&order=shuffled&rate=0.3&model="+model)
	}
	all = append(all, "data=overlap&model=svm&c=2", "data=iris&model=logistic&step=2000", "data=circle&model=kernel&step=300")
	for _, f := range sim.Activations {
		for _, optimiser := range sim.Optimisers {
			for _, rest := range []string{
				"data=moons&hidden=8,4,2", "data=three&hidden=5,13&batch=7&l1=0.001&l2=0.01",
				"data=bumps&hidden=20,3&batch=45", "data=circle&hidden=3,32&loss=squared",
			} {
				all = append(all, fmt.Sprintf("model=mlp&step=60&rate=0.003&activation=%v&optimizer=%v&%s", f, optimiser, rest))
			}
		}
	}
	for _, f := range sim.Activations {
		for _, rest := range []string{"dropout=0.3", "norm=batch&optimizer=adam", "dropout=0.5&norm=batch&batch=45&optimizer=momentum"} {
			all = append(all, fmt.Sprintf("model=mlp&step=60&data=three&hidden=5,13&init=he&activation=%v&%s", f, rest))
		}
	}
	for _, set := range dataset.Builtins() {
		if set.Name == dataset.Digits {
			continue // too large for this: see pictures
		}
		all = append(all, "model=mlp&step=100&data="+set.Name)
	}
	for _, how := range sim.Inits {
		all = append(all, "model=mlp&step=100&data=moons&init="+how.String())
	}
	return append(all,
		"model=mlp&data=spiral&hidden=8,8&step=20000&inputs=x1,x2,x1x1,x1x2,sinx1,sinx2",
		"model=mlp&data=spiral&hidden=16,16&activation=relu&optimizer=adam&rate=0.01&batch=10&step=1100&test=0.5",
		"model=mlp&data=plane&activation=linear&rate=10&step=1000",                       // diverges
		"model=mlp&data=xor&l2=0.01&step=42239", "model=mlp&data=xor&l2=0.01&step=42240", // either side of levelling
	)
}

func main() {
	for _, link := range links() {
		report(must(run.Parse(link, nil)), link)
	}
	for _, rest := range []string{
		"multiclass", "perceptron", "mlp&hidden=22", "mlp&hidden=40&batch=7", "mlp&hidden=16,5&batch=45&optimizer=adam", "mlp&rate=1e12",
		"mlp&hidden=22&dropout=0.3", "mlp&hidden=16,5&norm=batch&batch=7",
	} {
		report(must(run.Parse("model="+rest, nil)).WithPoints(pictures()).At(60), "pictures: "+rest)
	}
	for _, source := range []string{
		"np.tanh(X @ X.T / 7) * 0.3 + np.log(np.exp(X).sum(axis=1))", "abs(X) ** 1.3 - X ** -3 + X % 0.3 + X // 0.7",
		"np.logaddexp(np.sin(X), np.cosh(X)) / X.std(axis=0) + np.linalg.norm(X)",
	} {
		env := numpy.Env{Values: map[string]numpy.Array{}}
		env.Values["X"] = must(must(numpy.Parse("3 * np.sin(np.arange(600) ** 2).reshape(30, 20) + 0.01")).Eval(env))
		fmt.Printf("%08x %s\n", crc32.ChecksumIEEE(must(json.Marshal(must(must(numpy.Parse(source)).Eval(env))))), source)
	}
}

func report(script run.Script, name string) {
	result := must(must(run.Open(script, nil)).Result(nil))
	fmt.Printf("%s %08x %s\n", result.Checksum, crc32.ChecksumIEEE(must(json.Marshal(result))), name)
}

// pictures returns 50 of 4 × 3 pixels, the first of them blank, in three classes.
func pictures() *dataset.Set {
	set := &dataset.Set{Labels: []string{"y"}, Classes: []string{"a", "b", "c"}, Picture: dataset.Picture{Width: 4, Height: 3}}
	random, pixels := rand.New(rand.NewPCG(1, 2)), make([]byte, 50*12)
	for i := 12; i < len(pixels); i++ {
		pixels[i] = byte(random.IntN(2) * random.IntN(256))
	}
	for j := range 12 {
		set.Features = append(set.Features, fmt.Sprintf("r%dc%d", 1+j/4, 1+j%4))
	}
	for i := range 50 {
		set.Y = append(set.Y, float64(i%3))
	}
	set.Rows = must(sim.PixelRows(12, nil, pixels))
	return set
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Panic(err)
	}
	return value
}
