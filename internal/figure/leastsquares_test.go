package figure_test

import (
	"testing"

	"perceptronlab/internal/apptest"
)

func TestLeastSquaresNamesItsDerivedInputs(t *testing.T) {
	apptest.Start(t, "data=target-circle&model=least-squares&inputs=x1x2,x1,x2x2&figure=update").Sees("x = (x₁, x₂², x₁x₂)")
}
