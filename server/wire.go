package server

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.uber.org/zap"

	"github.com/llegal/llegal/internal/base/printable"
)

// codec uses the protocol's own encoding, because the default one fails a reply that holds invalid UTF-8.
type codec struct{}

func (codec) Marshal(v any) ([]byte, error)      { return protocol.Marshal(v) }
func (codec) Unmarshal(data []byte, v any) error { return protocol.Unmarshal(data, v) }

// guard owns the life cycle, and keeps any one message from ending the session: the library closes the connection on
// a panic, and on a notification that fails or is unknown.
func (s *server) guard(next jsonrpc2.Handler) jsonrpc2.Handler {
	return func(ctx context.Context, request *jsonrpc2.Request) (result any, err error) {
		method, isCall, start := strings.Clone(request.Method()), request.IsCall(), time.Now()
		defer func() {
			if cause := recover(); cause != nil {
				err = s.crashed(method, cause)
			}
			s.log.Debug("handled", zap.String("method", method), zap.Duration("took", time.Since(start)), zap.Error(err))
			if err != nil && !isCall && !strings.HasPrefix(method, "$/") {
				s.logFailure(method, err)
			}
			err = coded(err)
			if err != nil || !isCall {
				result = nil
			}
			if !isCall {
				err = nil
			}
		}()
		switch phase := s.phase.Load(); {
		case method == protocol.MethodExit:
			s.exit()
			return nil, nil
		case phase == starting && method == protocol.MethodInitialize:
			return s.initialize(request.Params())
		case phase == starting:
			return nil, jsonrpc2.NewError(jsonrpc2.ServerNotInitialized, "the first request must be initialize")
		case phase == shutDown || method == protocol.MethodInitialize:
			return nil, jsonrpc2.Errorf(jsonrpc2.InvalidRequest, "%s is not allowed at this point of the session", method)
		case method == protocol.MethodShutdown:
			s.phase.Store(shutDown)
			s.jobs.end() // the client may kill us once it has the answer
			return nil, nil
		}
		return next(ctx, request)
	}
}

func (s *server) crashed(doing string, cause any) error {
	s.log.Error("recovered from a panic", zap.String("in", doing), zap.Any("cause", cause), zap.StackSkip("stack", 2))
	return fmt.Errorf("%s crashed, which is a bug in llegal: %v", doing, cause)
}

// coded gives an error the code that the protocol asks for.
func coded(err error) error {
	wire, isWire := errors.AsType[*jsonrpc2.Error](err)
	switch {
	case err == nil:
		return nil
	case errors.Is(err, context.Canceled):
		return protocol.ErrRequestCancelled
	case isWire && wire.Code == jsonrpc2.ParseError:
		return jsonrpc2.NewError(jsonrpc2.InvalidParams, "the parameters are malformed: "+printable.Line(err.Error()))
	case isWire:
		return wire
	}
	return jsonrpc2.NewError(jsonrpc2.InternalError, inert(err.Error()))
}

var errStale = jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesContentModified), "the document has changed")

// refused is the error of a request that was understood and cannot be met. Clients show its message.
func refused(err error) error {
	return jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesRequestFailed), inert(err.Error()))
}

// inert is for messages that a client pops up: VS Code turns [text](link) in those into a link.
func inert(message string) string { return strings.ReplaceAll(printable.Line(message), "](", "] (") }

type releaseKey struct{}

// order runs a notification inline, with the session's context because its own is pooled. A request holds up the read
// loop only until it has taken its place in a queue and calls release.
func (s *server) order(next jsonrpc2.Handler) jsonrpc2.Handler {
	return func(ctx context.Context, request *jsonrpc2.Request) (any, error) {
		if request.Method() == protocol.MethodTextDocumentDidChange && !request.IsCall() {
			return nil, s.didChange(request.Params())
		}
		if !request.IsCall() {
			return next(s.root, request)
		}
		once := sync.OnceFunc(func() { jsonrpc2.Async(ctx) })
		defer once() // CancelHandler crashes the process on a request that never detaches
		if len(request.Params()) == 0 && !strings.Contains(request.Method(), "textDocument/") {
			return nil, jsonrpc2.Errorf(jsonrpc2.MethodNotFound, "there is no method %q that takes no parameters", request.Method())
		}
		return next(context.WithValue(ctx, releaseKey{}, once), request)
	}
}

func release(ctx context.Context) { ctx.Value(releaseKey{}).(func())() }
