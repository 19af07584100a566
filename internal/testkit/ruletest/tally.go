package ruletest

import (
	"fmt"
	"sync"
)

// A Tally counts how the rules fare against one toolchain, for "make accuracy". It is safe for concurrent use.
type Tally struct {
	mu                                               sync.Mutex
	passes, falseErrors, failures, foreseen, rescued int
}

// Add counts a module: whether the toolchain passes it, whether it gets an error, and whether its fixed text passes.
func (n *Tally) Add(passes, hasError, passesFixed bool) {
	n.mu.Lock()
	defer n.mu.Unlock()
	add := func(counter *int, holds bool) {
		if holds {
			*counter++
		}
	}
	add(&n.passes, passes)
	add(&n.falseErrors, passes && hasError)
	add(&n.failures, !passes)
	add(&n.foreseen, !passes && hasError)
	add(&n.rescued, !passes && passesFixed)
}

func (n *Tally) String() string {
	return fmt.Sprintf("%d pass, %d of them with an error; %d fail, %d foreseen, %d rescued", n.passes, n.falseErrors, n.failures, n.foreseen, n.rescued)
}
