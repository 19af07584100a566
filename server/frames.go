package server

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"go.lsp.dev/jsonrpc2"
)

const (
	// maxMessage bounds a message, which is allocated before any of it is read.
	maxMessage = 256 << 20
	// maxSkipped bounds a message that is passed over, such as the opening of a huge dump. More is a broken header.
	maxSkipped = 3 * maxMessage
)

// A stream carries the session's messages. The library's own allocates whatever Content-Length asks for, and ends the
// session at a message that it cannot parse.
type stream struct {
	in  *bufio.Reader
	out *outbox
	// unreadable is told of each message that is dropped, on the read loop.
	unreadable func(frame []byte, err error)
	// tooLarge is told of each message that is passed over, with its first bytes, on the read loop.
	tooLarge func(head []byte)
	// ended gets the reason why no more can be read.
	ended chan error
}

// ReadFrame returns the next message that the library can parse, and answers those before it with an error.
func (s *stream) ReadFrame(context.Context) ([]byte, int64, error) {
	for {
		frame, err := s.readBody()
		if err != nil {
			s.ended <- err
			return nil, 0, err
		}
		fault := faultOf(frame)
		if fault == nil {
			return shieldURIs(frame), int64(len(frame)), nil
		}
		s.unreadable(frame, fault)
		s.refuse(frame, fault)
	}
}

func faultOf(frame []byte) *jsonrpc2.Error {
	if !json.Valid(frame) {
		return jsonrpc2.NewError(jsonrpc2.ParseError, "the message is not valid JSON")
	}
	if bytes.TrimSpace(frame)[0] == '[' {
		return nil // the library answers each member of a batch
	}
	if _, err := jsonrpc2.DecodeMessage(frame); err != nil {
		return jsonrpc2.NewError(jsonrpc2.InvalidRequest, "the message is no request, notification or response of JSON-RPC 2.0")
	}
	return nil
}

// refuse answers with the request's id if it has one, so that the client does not wait for ever.
func (s *stream) refuse(frame []byte, fault *jsonrpc2.Error) {
	var request struct{ ID, Method json.RawMessage }
	if json.Unmarshal(frame, &request) != nil || request.Method == nil || !isID(request.ID) {
		request.ID = nil
	}
	answer, _ := json.Marshal(map[string]any{ // all of it was JSON, or is plain
		"jsonrpc": "2.0", "id": request.ID, "error": map[string]any{"code": fault.Code, "message": fault.Message},
	})
	s.out.put(answer)
}

func (s *stream) readBody() ([]byte, error) {
	length, err := s.readHeader()
	for err == nil && length > maxMessage {
		length, err = s.skip(length)
	}
	if err != nil {
		return nil, err
	}
	body := make([]byte, length)
	_, err = io.ReadFull(s.in, body)
	return body, err
}

// skip passes over a body, and returns the length of the next.
func (s *stream) skip(length int) (int, error) {
	head, err := s.in.Peek(s.in.Size())
	if err != nil {
		return 0, err
	}
	s.tooLarge(head)
	if _, err := s.in.Discard(length); err != nil {
		return 0, err
	}
	return s.readHeader()
}

func (s *stream) readHeader() (length int, err error) {
	length = -1
	for started := false; ; {
		line, err := s.in.ReadSlice('\n')
		if errors.Is(err, bufio.ErrBufferFull) {
			return 0, errors.New("a header line is too long")
		}
		if err != nil {
			return 0, err
		}
		name, value, _ := bytes.Cut(bytes.TrimSpace(line), []byte(":"))
		value = bytes.TrimSpace(value)
		switch {
		case len(name) == 0 && length >= 0:
			return length, nil
		case len(name) == 0 && started:
			return 0, errors.New("it has no Content-Length")
		case bytes.EqualFold(bytes.TrimSpace(name), []byte("Content-Length")):
			length, err = strconv.Atoi(string(value))
			if err != nil || length < 0 || length > maxSkipped {
				return 0, fmt.Errorf("its Content-Length is %q, and must be a number of bytes up to %d MB", value, maxMessage>>20)
			}
		}
		started = len(name) > 0
	}
}

// WriteFrame never waits for the client.
func (s *stream) WriteFrame(_ context.Context, frame []byte) (int64, error) {
	s.out.put(frame)
	return int64(len(frame)), nil
}

func (s *stream) Read(ctx context.Context) (jsonrpc2.Message, int64, error) {
	frame, size, err := s.ReadFrame(ctx)
	if err != nil {
		return nil, 0, err
	}
	message, err := jsonrpc2.DecodeMessage(frame)
	return message, size, err
}

func (s *stream) Write(ctx context.Context, message jsonrpc2.Message) (int64, error) {
	frame, err := jsonrpc2.EncodeMessage(message)
	if err != nil {
		return 0, err
	}
	return s.WriteFrame(ctx, frame)
}

func (s *stream) Close() error { return nil }

// isID reports whether JSON is a string or a number, as an id must be.
func isID(value json.RawMessage) bool {
	return len(value) > 0 && bytes.ContainsAny(value[:1], `"-0123456789`)
}
