// Package source reads files as people save them, and writes them back the same way without ever losing one.
package source

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"unsafe"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/llegal/llegal/ir"
)

// A File is text with what is needed to write it back.
type File struct {
	Path string
	// Text is UTF-8 if the file is UTF-16, and otherwise the file's own bytes. A byte-order mark is part of it.
	Text string

	raw      []byte
	encoding encoding.Encoding // nil if Text is raw
}

var errTooLarge = fmt.Errorf("it is larger than %d MB, which is the limit", ir.MaxTextSize>>20)

// Read reads a file. Errors do not repeat its path.
func Read(path string) (*File, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, cause(err)
	}
	defer func() { _ = f.Close() }() // nothing was written
	return ReadFrom(f, path)
}

// ReadFrom reads a stream, such as standard input.
func ReadFrom(r io.Reader, path string) (*File, error) {
	raw, err := readAll(r)
	if err != nil {
		return nil, cause(err)
	}
	// The bytes are never changed again, and a copy would double the memory for a large module.
	f := &File{Path: path, Text: unsafe.String(unsafe.SliceData(raw), len(raw)), raw: raw, encoding: utf16Of(raw)}
	if f.encoding != nil {
		decoded, err := f.encoding.NewDecoder().Bytes(raw)
		f.Text = string(decoded)
		if err != nil {
			return nil, fmt.Errorf("it is not valid UTF-16: %w", err)
		}
	}
	return f, nil
}

func readAll(r io.Reader) ([]byte, error) {
	size := sizeOf(r)
	if size > ir.MaxTextSize {
		return nil, errTooLarge
	}
	buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := buffer.ReadFrom(io.LimitReader(r, ir.MaxTextSize+1)); err != nil {
		return nil, err
	}
	if buffer.Len() > ir.MaxTextSize {
		return nil, errTooLarge
	}
	return buffer.Bytes(), nil
}

// sizeOf is 0 if the size is not known.
func sizeOf(r io.Reader) int64 {
	file, ok := r.(*os.File)
	if !ok {
		return 0
	}
	info, err := file.Stat()
	if err != nil {
		return 0
	}
	return info.Size()
}

func cause(err error) error {
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err
	}
	return err
}

// utf16Of recognizes UTF-16 by its byte-order mark, or by two ASCII characters at the start.
func utf16Of(raw []byte) encoding.Encoding {
	if len(raw) < 4 {
		return nil
	}
	switch zero := [4]bool{raw[0] == 0, raw[1] == 0, raw[2] == 0, raw[3] == 0}; {
	case raw[0] == 0xFF && raw[1] == 0xFE && (!zero[2] || !zero[3]), zero == [4]bool{false, true, false, true}:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case raw[0] == 0xFE && raw[1] == 0xFF, zero == [4]bool{true, false, true, false}:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return nil
}

// IsUTF16 reports whether Text differs from the file's bytes.
func (f *File) IsUTF16() bool { return f.encoding != nil }

// Encode turns new text for the file into bytes in the file's encoding.
func (f *File) Encode(text string) ([]byte, error) {
	if text == f.Text {
		return f.raw, nil
	} else if f.encoding == nil {
		return []byte(text), nil
	}
	if again, err := f.encoding.NewEncoder().String(f.Text); err != nil || again != string(f.raw) {
		return nil, errors.New("it holds bytes that are not valid UTF-16, which writing it would change")
	}
	return f.encoding.NewEncoder().Bytes([]byte(text))
}
