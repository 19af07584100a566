//go:build unix

package server

import (
	"io"
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// mockTool writes a shell script that stands in for a program, and returns its path.
func mockTool(t *testing.T, name, script string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte("#!/bin/sh\n"+script+"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	return path
}

// A hangingTool never ends, and neither does its child. Both hold a pipe open, by which a test sees them come and go.
type hangingTool struct {
	t          *testing.T
	path, pipe string
}

func hanging(t *testing.T, name string) hangingTool {
	pipe := filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	return hangingTool{t, mockTool(t, name, "exec 3>'"+pipe+"'\nsleep 600 &\necho >&3\nwait"), pipe}
}

// started waits for a run of the tool, and returns a function that waits until nothing is left of it.
func (h hangingTool) started() (gone func()) {
	pipe, err := os.Open(h.pipe)
	if err == nil {
		_, err = pipe.Read(make([]byte, 1))
	}
	if err != nil {
		h.t.Fatal(err)
	}
	return func() {
		if _, err := io.ReadAll(pipe); err != nil {
			h.t.Error(err)
		}
		_ = pipe.Close()
	}
}

// startWithSettings starts a session in a workspace that is trusted.
func startWithSettings(t *testing.T, capabilities string, settings object) *session {
	return startWith(t, capabilities, object{"initializationOptions": object{"llegal": settings}})
}
