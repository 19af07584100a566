package source

import (
	"errors"
	"os"
	"sync"
)

// A Scratch holds temporary files until [Scratch.Clear]. The zero Scratch is ready for concurrent use.
type Scratch struct {
	mu    sync.Mutex
	paths []string
}

// Write makes a file that only the user can read, named by a pattern as [os.CreateTemp] takes, and returns its path.
func (s *Scratch) Write(pattern, text string) (string, error) {
	file, err := os.CreateTemp("", pattern)
	if err != nil {
		return "", err
	}
	s.mu.Lock()
	s.paths = append(s.paths, file.Name())
	s.mu.Unlock()
	_, err = file.WriteString(text)
	return file.Name(), errors.Join(err, file.Close())
}

// Clear removes the files.
func (s *Scratch) Clear() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, path := range s.paths {
		_ = os.Remove(path) // the user may have moved it
	}
	s.paths = nil
}
