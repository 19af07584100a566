package server

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"sync/atomic"
)

// maxMessage bounds a message. The library allocates whatever Content-Length asks for, before reading any of it.
const maxMessage = 256 << 20

// A frameGuard passes the client's stream on, and ends it at a header that announces too much.
type frameGuard struct {
	in      *bufio.Reader
	header  []byte // read, but not passed on yet
	length  int    // announced by the headers being read
	body    int    // bytes of the current body that are left
	failure atomic.Pointer[error]
	ended   chan struct{}
}

func newFrameGuard(in io.Reader) *frameGuard {
	return &frameGuard{in: bufio.NewReader(in), ended: make(chan struct{})}
}

func (g *frameGuard) Read(into []byte) (n int, err error) {
	if len(g.header) == 0 && g.body == 0 {
		err = g.readHeaderLine()
	}
	switch {
	case err != nil:
	case len(g.header) > 0:
		n = copy(into, g.header)
		g.header = g.header[n:]
	default:
		n, err = g.in.Read(into[:min(len(into), g.body)])
		g.body -= n
	}
	if err != nil && g.failure.CompareAndSwap(nil, &err) {
		close(g.ended)
	}
	return n, err
}

func (g *frameGuard) readHeaderLine() error {
	line, err := g.in.ReadSlice('\n')
	if errors.Is(err, bufio.ErrBufferFull) {
		return errors.New("a header line is too long")
	} else if err != nil {
		return err
	}
	name, value, _ := bytes.Cut(bytes.TrimSpace(line), []byte(":"))
	if len(name) == 0 {
		g.body, g.length = g.length, 0
	} else if bytes.EqualFold(bytes.TrimSpace(name), []byte("Content-Length")) {
		value = bytes.TrimSpace(value)
		if g.length, err = strconv.Atoi(string(value)); err != nil || g.length < 1 || g.length > maxMessage {
			return fmt.Errorf("its Content-Length is %q, and must be from 1 byte to %d MB", value, maxMessage>>20)
		}
	}
	g.header = line
	return nil
}

// refusal is why the stream ended, if it has.
func (g *frameGuard) refusal() error {
	if err := g.failure.Load(); err != nil {
		return *err
	}
	return nil
}
