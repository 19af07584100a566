package source

import (
	"os"
	"sync"
)

// unfinished holds the temporary files of the replacements that are under way.
var unfinished = struct {
	sync.Mutex
	files map[*os.File]bool
}{files: map[*os.File]bool{}}

func createTemporary(folder string) (*os.File, error) {
	unfinished.Lock()
	defer unfinished.Unlock()
	file, err := os.CreateTemp(folder, ".llegal-*.tmp")
	if err == nil {
		unfinished.files[file] = true
	}
	return file, err
}

func discard(file *os.File) {
	unfinished.Lock()
	defer unfinished.Unlock()
	delete(unfinished.files, file)
	remove(file)
}

// remove has nothing to do, and so nothing to report, once the file has been renamed into place.
func remove(file *os.File) {
	_ = file.Close()
	_ = os.Remove(file.Name())
}

// Abandon is for a process that is about to end. It removes the temporary files of unfinished replacements, and from
// then on no [File.Replace] that has or needs one returns.
func Abandon() {
	unfinished.Lock()
	for file := range unfinished.files {
		remove(file)
	}
}
