package figure_test

import (
	"testing"

	"perceptronlab/internal/apptest"
	"perceptronlab/sim/run"
)

func TestEveryModelsCardDescribesEveryOrder(t *testing.T) {
	for _, model := range run.Models() {
		for _, order := range run.Choices("order") {
			link := "data=textbook&step=0&figure=update&model=" + model.Name + "&order=" + order
			apptest.Start(t, link).CheckScene(link)
		}
	}
}

func TestInputsLeftOverFromANetworkDoNotHideTheWeights(t *testing.T) {
	apptest.Start(t, "data=digits&model=multiclass&inputs=x1&step=0").Sees("One weight for each pixel")
}
