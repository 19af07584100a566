package llvmtest

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

// Mock writes a shell script that stands in for a program, and returns its path.
func Mock(t testing.TB, folder, name, script string) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("skipped because the mock is a shell script")
	}
	path := filepath.Join(folder, name)
	// The script keeps the system's PATH, so that a test may empty its own.
	err := os.WriteFile(path, []byte("#!/bin/sh\nPATH=/usr/bin:/bin\n"+script+"\n"), 0o755)
	if err != nil {
		t.Fatal(err)
	}
	return path
}
