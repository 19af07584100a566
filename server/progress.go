package server

import (
	"context"
	"fmt"
	"sync"

	"go.lsp.dev/protocol"
)

// A progress reports long work. That work never waits for the client, so what it reports before a token of ours is
// accepted is dropped. The zero progress reports nothing.
type progress struct {
	server *server
	token  protocol.ProgressToken

	mu           sync.Mutex
	begun, ended bool
}

// showProgress uses the client's token, or makes one if that is nil.
func (s *server) showProgress(token protocol.ProgressToken, title string, cancellable bool) *progress {
	p := &progress{server: s, token: token}
	opening := &protocol.WorkDoneProgressBegin{Kind: "begin", Title: inert(title), Cancellable: new(cancellable)}
	switch {
	case token != nil:
		p.begin(opening)
	case s.can.progress:
		p.token = protocol.String(fmt.Sprint("llegal-", s.stamps.Add(1)))
		go func() {
			if s.client.WorkDoneProgressCreate(s.root, &protocol.WorkDoneProgressCreateParams{Token: p.token}) == nil {
				p.begin(opening)
			}
		}()
	}
	return p
}

func (p *progress) begin(opening *protocol.WorkDoneProgressBegin) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.begun = true
	p.send(opening)
	if p.ended {
		p.send(&protocol.WorkDoneProgressEnd{Kind: "end"})
	}
}

func (p *progress) report(message string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.begun && !p.ended {
		p.send(&protocol.WorkDoneProgressReport{Kind: "report", Message: new(inert(message))})
	}
}

func (p *progress) end() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.ended = true
	if p.begun {
		p.send(&protocol.WorkDoneProgressEnd{Kind: "end"})
	}
}

func (p *progress) send(value any) {
	s := p.server
	raw, _ := protocol.Marshal(value) // a plain struct
	if s.root.Err() == nil {
		s.logFailure("reporting progress", s.client.Progress(s.root, &protocol.ProgressParams{Token: p.token, Value: raw}))
	}
}

func (s *server) WorkDoneProgressCancel(_ context.Context, params *protocol.WorkDoneProgressCancelParams) error {
	s.jobs.cancel(context.Canceled, func(j *job) bool { return j.progress.token != nil && j.progress.token == params.Token })
	return nil
}
