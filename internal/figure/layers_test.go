package figure_test

import (
	"testing"

	"perceptronlab/internal/apptest"
)

// The expected numbers are worked by hand.
func TestShapesCountEveryParameter(t *testing.T) {
	apptest.Start(t, "data=iris&hidden=5&batch=0&test=0&figure=shapes").Sees("4×5; 5; 25", "5×3; 3; 18", "; 43", "150×4; 150×5; 4×5; 5")
	apptest.Start(t, "data=iris&hidden=5&norm=batch&figure=shapes").Sees("25 + 10 (γ, β)", "5×3; 3; 18", "; 53")
}

func TestSoftmaxShowsOnePointsNumbers(t *testing.T) {
	// With no weights, the scores are the biases: ln 1, ln 3 and ln 4.
	const link = `data=three&figure=softmax&model=mlp&step=0&weights={"W":[[[0,0,0],[0,0,0]]],"b":[[0,1.09861229,1.38629436]]}`
	apptest.Start(t, link).Sees("exp(z); 1; 3; 4", "z − max z; −1.39; −0.29; 0.00", "Probability p; 0.1250; 0.3750; 0.5000")
	apptest.StartOn(t, apptest.NewHost(), "data=digits&model=mlp&step=1&figure=softmax", 390, 844).Sees("of the 10 classes")
	for _, other := range []string{"data=moons", "data=three&loss=squared", "data=three&output=sigmoid", "data=sine"} {
		apptest.Start(t, other+"&model=mlp&step=0&figure=softmax").Sees("softmax needs three or more classes")
	}
}

func TestStepShowsEachOptimisersMemory(t *testing.T) {
	// At zero weights p = 1/2, so over OR's four points the mean of x₁(p − t) is −1/4.
	const link = "data=or&model=mlp&hidden=none&init=zero&scale=none&batch=0&rate=0.1&figure=step&optimizer="
	apptest.Start(t, link+"sgd&step=0").Sees("Step or pause")
	apptest.Start(t, link+"sgd&step=1").Sees("Gradient g; −0.25", "Change in w; 0.025")
	apptest.Start(t, link+"momentum&step=1").Sees("v; −0.25", "Change in w; 0.025")
	apptest.Start(t, link+"adam&step=1").Sees("m; −0.025", "v; 6.25×10⁻⁵", "m̂; −0.25", "v̂; 0.0625", "Change in w; 0.1")
}
