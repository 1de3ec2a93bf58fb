package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
)

// memoryLimit returns how much Go may take from the system. By default that is twice the
// live heap, but most of this heap is pixels, which cost the collector nothing, and
// steady play makes no garbage. A game too large for the usual limit gets back
// the room that it needs, so that the collector never thrashes.
func memoryLimit(live int64) int64 {
	// Beyond large, the room grows as fast as the heap.
	const usual, large, leastRoom = 138 << 20, 176 << 20, 26 << 20
	return max(usual, live+leastRoom+max(live-large, 0))
}

// limitMemory follows memoryLimit after each collection, unless the environment has a say.
func limitMemory() (stop func()) {
	if os.Getenv("GOGC")+os.Getenv("GOMEMLIMIT") != "" {
		return func() {}
	}
	var lock sync.Mutex
	stopped, before := false, debug.SetMemoryLimit(-1)
	var follow func([]metrics.Sample)
	follow = func(live []metrics.Sample) {
		lock.Lock()
		defer lock.Unlock()
		if !stopped {
			metrics.Read(live)
			debug.SetMemoryLimit(memoryLimit(int64(live[0].Value.Uint64())))
			// The next collection finds this object dead.
			runtime.AddCleanup(new(*byte), follow, live)
		}
	}
	follow([]metrics.Sample{{Name: "/gc/heap/live:bytes"}})
	return func() {
		lock.Lock()
		defer lock.Unlock()
		stopped = true
		debug.SetMemoryLimit(before)
	}
}
