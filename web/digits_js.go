package web

import (
	"perceptronlab/sim"
)

// fetchDigits waits for the page to download the digits, and returns nil if it cannot.
func (h host) fetchDigits(pace sim.Pace) ([]byte, error) {
	if pace == nil { // nothing arrives until Go returns
		return nil, nil
	}
	download := h.page.Call("fetchDigits")
	for !download.Get("ended").Bool() {
		if !pace.Continue(download.Get("progress").Float()) {
			download.Call("cancel")
			return nil, sim.ErrStopped
		}
	}
	return fromArray(download.Get("data")), nil
}
