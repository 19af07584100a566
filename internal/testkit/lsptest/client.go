// Package lsptest is a small LSP client for tests and benchmarks. Unlike the library's, it keeps messages in order.
package lsptest

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/textproto"
	"strconv"
	"sync"
)

// An Object is any JSON object to send.
type Object = map[string]any

// A Message is anything that the server sends.
type Message struct {
	ID     json.RawMessage
	Method string
	Params json.RawMessage
	Result json.RawMessage
	Error  *Error
}

// An Error is a request's failure.
type Error struct {
	Code    int
	Message string
}

func (e *Error) Error() string { return fmt.Sprintf("%s (%d)", e.Message, e.Code) }

// A Client talks to one server, from one goroutine. It answers each request of the server's with null.
type Client struct {
	out     io.Writer
	writing sync.Mutex
	inbox   chan Message
	passed  []Message // received while waiting for something else
	lastID  int
}

// New starts reading the server's output.
func New(toServer io.Writer, fromServer io.Reader) *Client {
	c := &Client{out: toServer, inbox: make(chan Message, 1<<16)}
	go c.listen(bufio.NewReader(fromServer))
	return c
}

func (c *Client) listen(in *bufio.Reader) {
	defer close(c.inbox)
	for {
		header, err := textproto.NewReader(in).ReadMIMEHeader()
		length, _ := strconv.Atoi(header.Get("Content-Length"))
		body := make([]byte, length)
		var m Message
		if _, readErr := io.ReadFull(in, body); err != nil || readErr != nil || json.Unmarshal(body, &m) != nil {
			return
		}
		if m.Method != "" && m.ID != nil {
			go c.send(Object{"id": m.ID, "result": nil})
		}
		c.inbox <- m
	}
}

// send ignores a failure, because the wait that follows reports that the server is gone.
func (c *Client) send(message Object) {
	message["jsonrpc"] = "2.0"
	body, _ := json.Marshal(message)
	c.writing.Lock()
	defer c.writing.Unlock()
	_, _ = fmt.Fprintf(c.out, "Content-Length: %d\r\n\r\n%s", len(body), body)
}

// Notify sends a notification.
func (c *Client) Notify(method string, params any) {
	c.send(Object{"method": method, "params": params})
}

// Start sends a request, and returns its id.
func (c *Client) Start(method string, params any) int {
	c.lastID++
	c.send(Object{"id": c.lastID, "method": method, "params": params})
	return c.lastID
}

// Finish waits for the answer to a request, and decodes it into result unless that is nil.
func (c *Client) Finish(id int, result any) error {
	m, err := c.Await(func(m Message) bool { return m.Method == "" && string(m.ID) == strconv.Itoa(id) })
	if err == nil && m.Error != nil {
		return m.Error
	} else if err == nil && result != nil {
		return json.Unmarshal(m.Result, result)
	}
	return err
}

// Call is Start and Finish.
func (c *Client) Call(method string, params, result any) error {
	return c.Finish(c.Start(method, params), result)
}

// Await takes the first message, already here or still to come, that is wanted.
func (c *Client) Await(wanted func(Message) bool) (Message, error) {
	for i, m := range c.passed {
		if wanted(m) {
			c.passed = append(c.passed[:i], c.passed[i+1:]...)
			return m, nil
		}
	}
	for m := range c.inbox {
		if wanted(m) {
			return m, nil
		}
		c.passed = append(c.passed, m)
	}
	return Message{}, io.ErrUnexpectedEOF
}

// Open opens a document as version 1.
func (c *Client) Open(uri, text string) { c.OpenAs(uri, "llvm", text) }

// OpenAs is Open for another language.
func (c *Client) OpenAs(uri, language, text string) {
	c.Notify("textDocument/didOpen", Object{"textDocument": Object{"uri": uri, "languageId": language, "version": 1, "text": text}})
}

// Change sends a new version.
func (c *Client) Change(uri string, version int, changes ...Object) {
	c.Notify("textDocument/didChange", Object{"textDocument": Object{"uri": uri, "version": version}, "contentChanges": changes})
}

// Replace is a change within one line.
func Replace(line, from, to int, text string) Object {
	return Object{"range": Object{"start": Object{"line": line, "character": from}, "end": Object{"line": line, "character": to}}, "text": text}
}

// At is the parameters of a request about a position, or about the empty range there.
func At(uri string, line, character int) Object {
	position := Object{"line": line, "character": character}
	return Object{
		"textDocument": Object{"uri": uri}, "position": position, "range": Object{"start": position, "end": position},
		"context": Object{"diagnostics": []any{}},
	}
}

// A Diagnostic is the part of one that tests read.
type Diagnostic struct {
	Range         struct{ Start, End struct{ Line, Character int } }
	Code, Message string
	Severity      int
}

// Diagnostics waits for the next diagnostics that are published for a version.
func (c *Client) Diagnostics(uri string, version int) ([]Diagnostic, error) {
	var params struct {
		URI         string
		Version     int
		Diagnostics []Diagnostic
	}
	_, err := c.Await(func(m Message) bool {
		params.Version, params.Diagnostics = 0, nil
		return m.Method == "textDocument/publishDiagnostics" && json.Unmarshal(m.Params, &params) == nil && params.URI == uri && params.Version == version
	})
	return params.Diagnostics, err
}
