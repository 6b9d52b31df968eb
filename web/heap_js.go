package web

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Go lets the heap double between collections. That makes a small heap collect every few frames,
// and a large table cost twice its size, which a page never gives back.
const (
	heapRoom          = 24 << 20
	leastGCPercent    = 5
	smallestTunedHeap = 4 << 20
)

// keepHeapRoom sets the collector, now and after each collection, to leave about the same room
// whatever the heap holds.
func keepHeapRoom(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(max(leastGCPercent, int(100*heapRoom/max(smallestTunedHeap, live[0].Value.Uint64()))))
	runtime.AddCleanup(new(*byte), keepHeapRoom, struct{}{})
}
