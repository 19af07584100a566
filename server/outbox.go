package server

import (
	"context"
	"fmt"
	"io"
	"sync"
)

// An outbox writes to the client from a goroutine of its own. A client may not read while it writes, so the read loop
// must never wait for one that does not.
type outbox struct {
	out    io.Writer
	failed chan error

	mu      sync.Mutex
	waiting []byte
	idle    chan struct{} // closed when all is written; nil unless a goroutine is writing
}

// put frames a message, and returns at once.
func (o *outbox) put(message []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.waiting = append(fmt.Appendf(o.waiting, "Content-Length: %d\r\n\r\n", len(message)), message...)
	if o.idle == nil {
		o.idle = make(chan struct{})
		go o.write()
	}
}

func (o *outbox) write() {
	for data := o.take(); data != nil; data = o.take() {
		if _, err := o.out.Write(data); err != nil {
			o.failed <- err // idle stays open, so no goroutine follows this one
			return
		}
	}
}

func (o *outbox) take() (data []byte) {
	o.mu.Lock()
	defer o.mu.Unlock()
	data, o.waiting = o.waiting, nil
	if data == nil {
		close(o.idle)
		o.idle = nil
	}
	return data
}

// drain waits until all is written, or ctx is done.
func (o *outbox) drain(ctx context.Context) {
	o.mu.Lock()
	idle := o.idle
	o.mu.Unlock()
	if idle == nil {
		return
	}
	select {
	case <-idle:
	case <-ctx.Done():
	}
}
