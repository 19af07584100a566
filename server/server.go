// Package server speaks the Language Server Protocol. It only converts: what it knows of IR comes from the engine and
// from internal/ide.
//
// The read loop never analyses anything, and never waits for the client to read. It puts each message on its document's
// queue, and one goroutine per document serves that queue in order, so a request sees exactly the edits that were sent
// before it.
package server

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.uber.org/zap"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/workspace/config"
	"github.com/llegal/llegal/internal/workspace/index"
	"github.com/llegal/llegal/internal/workspace/source"
)

// ErrNoShutdown is the result of a session that the client ended without asking for a shutdown first.
var ErrNoShutdown = errors.New("the client left without a shutdown request")

// Serve runs one session, until the client exits, its process ends, or ctx is done. It returns nil after an orderly
// shutdown.
func Serve(ctx context.Context, in io.Reader, out io.Writer, log *zap.Logger) error {
	return ServeWith(ctx, in, out, log)
}

// ServeWith is [Serve] with rules added to llegal's own. It fails at once if [analysis.Validate] refuses them.
func ServeWith(ctx context.Context, in io.Reader, out io.Writer, log *zap.Logger, added ...*analysis.Analyzer) error {
	rules, err := engine.NewRuleSet(added...)
	if err != nil {
		return err
	}
	root, stop := context.WithCancel(ctx)
	defer stop()
	s := &server{
		root: root, log: log, rules: rules, configs: config.Loader{Rules: rules}, outbox: &outbox{out: out, failed: make(chan error, 1)},
		documents: map[string]*document{}, mistakes: map[*document]mistake{}, exited: make(chan struct{}, 1),
		confirmingSaved: make(chan struct{}, 1),
	}
	s.settings.Store(defaultSettings())
	s.index = index.New(s.isExcluded)
	defer s.scratch.Clear()
	defer s.jobs.end()
	messages := &stream{in: bufio.NewReader(in), out: s.outbox, unreadable: s.unreadable, tooLarge: s.tooLarge, ended: make(chan error, 1)}
	conn := jsonrpc2.NewConn(messages, jsonrpc2.WithCodec(codec{}))
	s.client = protocol.ClientDispatcher(conn)
	// protocol.NewServer is not used: it runs every message concurrently, which reorders edits.
	conn.Go(root, s.guard(protocol.CancelHandler(s.order(protocol.ServerHandler(s, nil)))))
	select {
	case <-s.exited:
	case <-conn.Done():
		err = conn.Err()
	case err = <-messages.ended: // conn.Done would wait for a long analysis that nobody will read
	case err = <-s.outbox.failed:
		return s.ending("cannot write to the client", err)
	case <-ctx.Done():
		return ctx.Err()
	}
	last, giveUp := context.WithTimeout(ctx, time.Second)
	defer giveUp()
	s.outbox.drain(last)
	return s.ending("cannot read the client's message", err)
}

// ending is the result of a session that is over, perhaps because of a failure.
func (s *server) ending(failure string, err error) error {
	switch {
	case s.phase.Load() == shutDown:
		return nil
	case err == nil || errors.Is(err, io.EOF) || errors.Is(err, io.ErrClosedPipe):
		return ErrNoShutdown
	}
	return fmt.Errorf("%s: %w", failure, err)
}

// The phases of a session.
const (
	starting int32 = iota
	running
	shutDown
)

type server struct {
	protocol.UnimplementedServer
	root   context.Context
	log    *zap.Logger
	client protocol.Client
	outbox *outbox
	rules  engine.RuleSet
	index  *index.Index

	// These are set once, by initialize.
	can     abilities
	options options
	// toldSettings is true of a client that sent its settings with initialize.
	toldSettings bool

	phase           atomic.Int32
	exited          chan struct{}
	settings        atomic.Pointer[settings]
	folders         atomic.Pointer[[]string]
	settingsChanges atomic.Int64
	stamps          atomic.Int64
	configs         config.Loader
	scratch         source.Scratch
	confirmingSaved chan struct{} // full while a save is being confirmed
	jobs            jobSet
	startIndex      sync.Once

	publishing sync.Mutex
	mistakes   map[*document]mistake // those that are published

	mu        sync.Mutex
	documents map[string]*document // by the identity of their URI
	shown     map[string]bool      // the messages that the user has seen
}

func (s *server) exit() {
	select {
	case s.exited <- struct{}{}:
	default:
	}
}

// tell shows the user a message, once.
func (s *server) tell(kind protocol.MessageType, message string) {
	const remembered = 256
	s.mu.Lock()
	seen := s.shown[message]
	if len(s.shown) == 0 || len(s.shown) > remembered {
		s.shown = map[string]bool{}
	}
	s.shown[message] = true
	s.mu.Unlock()
	if !seen {
		s.log.Warn(message)
		s.show(kind, message)
	}
}

func (s *server) show(kind protocol.MessageType, message string) {
	s.logFailure("showing a message", s.client.ShowMessage(s.root, &protocol.ShowMessageParams{Type: kind, Message: "llegal: " + inert(message)}))
}

func (s *server) logToClient(message string) {
	if message != "" {
		s.logFailure("logging", s.client.LogMessage(s.root, &protocol.LogMessageParams{Type: protocol.MessageTypeInfo, Message: message}))
	}
}

// survive keeps a panic in work that no request waits for from ending the session.
func (s *server) survive(doing string, work func()) {
	defer func() {
		if cause := recover(); cause != nil {
			s.tell(protocol.MessageTypeError, s.crashed(doing, cause).Error())
		}
	}()
	work()
}

func (s *server) logFailure(doing string, err error) {
	if err != nil {
		s.log.Warn(doing+" failed", zap.Error(err))
	}
}
