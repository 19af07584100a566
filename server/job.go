package server

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/llegal/llegal/internal/toolchain"
)

// A job runs the user's programs beside the documents' queues, so typing never waits for it. Every program is started
// by a job, and [server.startJob] is where an untrusted workspace is refused.
//
// A job is started on the read loop, so exactly the edits that arrive after its request cancel it.
type job struct {
	server *server
	// document is nil if the job is about none. A document has one job of a kind at a time.
	document *document
	kind     string
	progress *progress

	ctx      context.Context
	cancel   context.CancelCauseFunc
	finished chan struct{}
}

var errUntrusted = errors.New("this workspace is not trusted, so llegal runs no program")

// startJob must be followed by [job.finish].
func (s *server) startJob(d *document, kind string, show func() *progress) (*job, error) {
	if s.options.untrusted {
		return nil, refused(errUntrusted)
	}
	s.jobs.cancel(context.Canceled, func(j *job) bool { return d != nil && j.is(d, kind) })
	j := &job{server: s, document: d, kind: kind, progress: show(), finished: make(chan struct{})}
	j.ctx, j.cancel = context.WithCancelCause(s.root)
	s.jobs.add(j)
	return j, nil
}

func (j *job) is(d *document, kind string) bool { return j.document == d && j.kind == kind }

// follow cancels the job with its request, and lets the read loop go on. The request must call stop before it returns,
// because its context is then reused.
func (j *job) follow(request context.Context) (stop func() bool) {
	release(request)
	return context.AfterFunc(request, func() { j.cancel(context.Canceled) })
}

// failure is the answer to give for an error of the job's programs.
func (j *job) failure(err error) error {
	switch {
	case j.ctx.Err() != nil:
		return context.Cause(j.ctx)
	case errors.Is(err, errStale):
		return err
	}
	return refused(withAdvice(err))
}

func withAdvice(err error) error {
	if missing, ok := errors.AsType[*toolchain.MissingError](err); ok {
		return fmt.Errorf("%w; give the path of %s in the setting llegal.tools", err, missing.Name)
	}
	return err
}

func (j *job) finish() {
	j.cancel(context.Canceled)
	j.progress.end()
	j.server.jobs.remove(j)
	close(j.finished)
}

// A jobSet holds the jobs that have not finished. The zero jobSet is empty.
type jobSet struct {
	mu   sync.Mutex
	jobs map[*job]bool
}

func (set *jobSet) add(j *job) {
	set.mu.Lock()
	defer set.mu.Unlock()
	if set.jobs == nil {
		set.jobs = map[*job]bool{}
	}
	set.jobs[j] = true
}

func (set *jobSet) remove(j *job) {
	set.mu.Lock()
	defer set.mu.Unlock()
	delete(set.jobs, j)
}

func (set *jobSet) all() []*job {
	set.mu.Lock()
	defer set.mu.Unlock()
	return slices.Collect(maps.Keys(set.jobs))
}

// cancel makes cause the answer of the chosen jobs. It does not wait for their programs to end.
func (set *jobSet) cancel(cause error, chosen func(*job) bool) {
	for _, j := range set.all() {
		if chosen(j) {
			j.cancel(cause)
		}
	}
}

// end cancels every job, and waits a while for their programs and temporary files to be gone.
func (set *jobSet) end() {
	set.cancel(context.Canceled, func(*job) bool { return true })
	patience, giveUp := context.WithTimeout(context.Background(), 3*time.Second)
	defer giveUp()
	for _, j := range set.all() {
		select {
		case <-j.finished:
		case <-patience.Done():
		}
	}
}
