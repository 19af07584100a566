package server

import (
	"context"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/ide"
)

// A document is an open buffer with the goroutine that serves it. Only that goroutine touches the fields below mu's.
type document struct {
	server *server
	uri    uri.URI // as the client spelt it
	path   string  // empty if it is no file
	// latest is the stamp of the last change that arrived, which may still be waiting. Stamps are never reused.
	latest atomic.Int64
	wake   chan struct{}

	mu    sync.Mutex
	queue []func()

	*engine.Document
	version      int32
	stamp        int64
	config       engine.Config
	refusals     []engine.Refusal      // of this version, under config
	testFailures []protocol.Diagnostic // of this version
	picked       pick
	mistake      mistake
	ruleCrashed  bool
	unpublished  bool
	analysed     bool
	warm         bool
	outOfSync    bool // a change could not be read, so our text may not be the client's
	closed       bool
}

// largeDocument is the size from which work that is not needed yet is put off, and memory is given back on close.
const largeDocument = 1 << 20

func (s *server) DidOpen(_ context.Context, params *protocol.DidOpenTextDocumentParams) error {
	item := params.TextDocument
	name := asSent(item.URI)
	d := &document{server: s, uri: name, path: pathOf(name), wake: make(chan struct{}, 1)}
	open := engine.Open
	if item.LanguageID == "markdown" || engine.IsMarkdown(d.path) {
		open = engine.OpenMarkdown
	}
	stamp := d.newStamp()
	d.enqueue(func() {
		d.Document, d.version, d.stamp, d.unpublished = open(item.Text, engine.Config{}), item.Version, stamp, true
		d.configure()
	})
	s.mu.Lock()
	replaced := s.documents[identity(name)]
	s.documents[identity(name)] = d
	s.mu.Unlock()
	if replaced != nil {
		replaced.close()
	}
	go d.serve()
	return nil
}

func (s *server) DidClose(_ context.Context, params *protocol.DidCloseTextDocumentParams) error {
	key := identity(asSent(params.TextDocument.URI))
	s.mu.Lock()
	d := s.documents[key]
	delete(s.documents, key)
	s.mu.Unlock()
	if d == nil {
		return nil
	}
	d.close()
	s.index.Changed(d.path) // not every client watches files
	return d.send(&protocol.PublishDiagnosticsParams{URI: d.uri}, d.latest.Load())
}

func (d *document) close() {
	d.newStamp()
	d.enqueue(func() { d.closed = true })
}

// newStamp is called on the read loop, for an edit that is about to join the queue.
func (d *document) newStamp() int64 {
	stamp := d.server.stamps.Add(1)
	d.latest.Store(stamp)
	d.server.index.Yield()
	d.server.jobs.cancel(errStale, func(j *job) bool { return j.document == d })
	return stamp
}

// document finds an open document by the URI that the client sent.
func (s *server) document(name uri.URI) *document {
	key := identity(name)
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.documents[key]
}

func (d *document) enqueue(job func()) {
	d.mu.Lock()
	d.queue = append(d.queue, job)
	d.mu.Unlock()
	select {
	case d.wake <- struct{}{}:
	default:
	}
}

func (d *document) take() (jobs []func()) {
	d.mu.Lock()
	defer d.mu.Unlock()
	jobs, d.queue = d.queue, nil
	return jobs
}

// serve analyses whenever nothing is waiting. There is no timer: a burst of edits coalesces by itself.
func (d *document) serve() {
	for {
		jobs := d.take()
		for _, job := range jobs {
			d.survive(job)
		}
		switch {
		case len(jobs) > 0:
		case d.closed:
			d.server.publishMistake(d, mistake{})
			d.free()
			return
		case d.unpublished:
			d.unpublished = false
			d.survive(d.publish)
		default:
			if !d.rest() {
				return
			}
		}
	}
}

// rest waits for work, and is false when the session ends. Pauses in a large document go to what its first hover
// would otherwise wait for, until that is done. An edit waits only for the function at hand.
func (d *document) rest() bool {
	var idle <-chan time.Time
	if !d.warm && d.Text().Len() > largeDocument {
		idle = time.After(250 * time.Millisecond)
	}
	select {
	case <-idle:
		d.warmUp()
	case <-d.wake:
	case <-d.server.root.Done():
		return false
	}
	return true
}

func (d *document) warmUp() {
	d.warm = true // so that a crash is not repeated
	d.survive(func() { d.warm = d.view().Warm(func() bool { return len(d.wake) > 0 }) })
}

func (d *document) survive(work func()) { d.server.survive("the analysis", work) }

func (d *document) free() {
	large := d.Text().Len() > largeDocument
	d.Document = nil
	if large {
		runtime.GC() // the first collection only empties the pools
		debug.FreeOSMemory()
	}
}

// isProse is true of Markdown with no llvm fence, which is none of our business.
func (d *document) isProse() bool { return d.IsMarkdown() && len(d.File().Modules()) == 0 }

func (d *document) view() ide.View { return ide.Of(d.Document) }

// A reply is the outcome of a job that a request waits for.
type reply[T any] struct {
	value T
	err   error
}

// submit puts a request's work on the queue. It must be called before release.
func submit[T any](ctx context.Context, d *document, work func(*document) (T, error)) <-chan reply[T] {
	done, cancelled := make(chan reply[T], 1), ctx.Done()
	d.enqueue(func() {
		var r reply[T]
		defer func() {
			if cause := recover(); cause != nil {
				r.err = d.server.crashed("the request", cause)
			}
			done <- r
		}()
		select {
		case <-cancelled:
			r.err = context.Canceled
		default:
			r.value, r.err = work(d)
		}
	})
	return done
}

func await[T any](ctx context.Context, done <-chan reply[T]) (value T, err error) {
	release(ctx)
	return wait(ctx, done)
}

func wait[T any](ctx context.Context, done <-chan reply[T]) (value T, err error) {
	select {
	case r := <-done:
		return r.value, r.err
	case <-ctx.Done():
		return value, ctx.Err()
	}
}

// ask answers a request on its document's goroutine. One about a document that is not open has the zero answer.
func ask[T any](ctx context.Context, s *server, name uri.URI, work func(*document) (T, error)) (value T, err error) {
	if d := s.document(asSent(name)); d != nil {
		return await(ctx, submit(ctx, d, work))
	}
	return value, nil
}

// askAt is ask for a request about a position, which cannot fail.
func askAt[T any](ctx context.Context, s *server, at protocol.TextDocumentPositionParams, work func(d *document, offset int) T) (T, error) {
	return ask(ctx, s, at.TextDocument.URI, func(d *document) (T, error) { return work(d, d.mapper().offset(at.Position)), nil })
}
