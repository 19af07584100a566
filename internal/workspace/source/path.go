package source

import (
	"os"
	"path/filepath"
)

// RealPath is absolute, with links resolved before any "..", as the system does. The file need not exist.
func RealPath(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	here, err := os.Getwd()
	if err != nil || filepath.IsAbs(path) {
		return path
	}
	if resolved, err := filepath.EvalSymlinks(here); err == nil {
		here = resolved
	}
	return filepath.Join(here, path)
}
