package index

import (
	"context"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

func isSkipped(folderName string) bool {
	return strings.HasPrefix(folderName, ".") || folderName == "node_modules"
}

// covers reports whether a walk of folder would come to path.
func covers(folder, path string) bool {
	relative, err := filepath.Rel(folder, filepath.Dir(path))
	return err == nil && (relative == "." || !slices.ContainsFunc(strings.Split(relative, string(filepath.Separator)), isSkipped))
}

// walk makes the index hold the files below folders, and no others.
func (x *Index) walk(ctx context.Context, folders []string) {
	var paths []string
	for _, folder := range folders {
		root := folder + string(filepath.Separator) // which makes a root that is a symbolic link count as a folder
		_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
			switch {
			case !x.pause(ctx):
				return filepath.SkipAll
			case err != nil, entry.IsDir() && path != root && isSkipped(entry.Name()): // only a folder gives an error
				return filepath.SkipDir
			case isIR(path):
				paths = append(paths, path)
			}
			return nil
		})
	}
	slices.Sort(paths)
	for _, f := range x.snapshot() { // first, to make room
		if _, found := slices.BinarySearch(paths, f.path); !found {
			x.put(f.path, nil)
		}
	}
	x.mu.Lock()
	x.full = false
	x.mu.Unlock()
	for _, path := range slices.Compact(paths) {
		known := x.lookup(path)
		if x.pause(ctx) && (known != nil || !x.Full()) {
			x.put(path, x.read(path, known))
		}
	}
	x.mu.Lock()
	x.walkedAt = time.Now()
	x.mu.Unlock()
}
