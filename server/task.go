package server

import (
	"context"
	"errors"
	"fmt"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

// A task is what a job does for one version of a document.
type task interface {
	// run works beside the document's queue, so it must not touch the document.
	run(ctx context.Context, report func(message string)) error
	// conclude keeps the findings and gives the answer. It is called on the queue, and only if no edit came between.
	conclude(d *document) (any, error)
}

type taskKind struct {
	// doing goes before the document's name in the title of the progress.
	doing string
	// prepare copies, on the document's queue, what the task needs.
	prepare func(*document) (task, error)
}

// A startedTask has its job, and its place in the document's queue.
type startedTask struct {
	*job
	prepared <-chan reply[task]
}

// startTask shows progress under the client's token. Without one, it does so only if ownProgress is set.
func (d *document) startTask(kind taskKind, token protocol.ProgressToken, ownProgress bool) (startedTask, error) {
	j, err := d.server.startJob(d, kind.doing, func() *progress {
		if token == nil && !ownProgress {
			return &progress{}
		}
		return d.server.showProgress(token, kind.doing+" "+d.baseName(), true)
	})
	if err != nil {
		return startedTask{}, err
	}
	return startedTask{j, submit(j.ctx, d, func(d *document) (task, error) {
		if d.outOfSync {
			return nil, errors.New("a change could not be read, so the text is not known; open the file again")
		}
		d.configure()
		return kind.prepare(d)
	})}, nil
}

// complete returns once the task's programs have ended.
func (t startedTask) complete() (any, error) {
	work, err := wait(t.ctx, t.prepared)
	if err == nil {
		err = work.run(t.ctx, t.progress.report)
	}
	if err != nil {
		return nil, err
	}
	// An edit cancels the job before it joins the queue, and submit skips what is cancelled.
	return wait(t.ctx, submit(t.ctx, t.document, work.conclude))
}

// perform answers a request with a task.
func (s *server) perform(ctx context.Context, name uri.URI, kind taskKind, token protocol.ProgressToken, ownProgress bool) (any, error) {
	d := s.document(asSent(name))
	if d == nil {
		return nil, refused(fmt.Errorf("%s is not open", asSent(name)))
	}
	t, err := d.startTask(kind, token, ownProgress)
	if err != nil {
		return nil, err
	}
	defer t.finish()
	defer t.follow(ctx)()
	answer, err := t.complete()
	if err != nil {
		return nil, t.failure(err)
	}
	return answer, nil
}

// asRequest makes a custom request of a task.
func asRequest(kind taskKind) customHandler {
	return func(s *server, ctx context.Context, params customParams) (any, error) {
		return s.perform(ctx, params.TextDocument.URI, kind, params.WorkDoneToken, false)
	}
}

// republish shows that a task changed the document's findings, which the client has no reason to ask for.
func (d *document) republish() {
	d.unpublished = true
	d.server.refreshDiagnostics()
}
