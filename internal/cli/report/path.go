package report

import (
	"cmp"
	"os"
	"path/filepath"

	"github.com/llegal/llegal/internal/workspace/source"
)

// StdinName stands for standard input where a path would.
const StdinName = "<stdin>"

// relativePath is a path as seen from the current folder, with forward slashes. One outside it stays as it is.
func relativePath(path string) string {
	if here, err := os.Getwd(); err == nil && filepath.IsAbs(path) {
		if relative, ok := within(here, path); ok {
			path = relative
		}
	}
	return filepath.ToSlash(filepath.Clean(path))
}

func within(folder, path string) (relative string, ok bool) {
	relative, err := filepath.Rel(folder, path)
	return relative, err == nil && filepath.IsLocal(relative)
}

// repositoryRoot is the top of the git work tree that holds an absolute folder, or "".
func repositoryRoot(folder string) string {
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		_, err := os.Stat(filepath.Join(folder, ".git"))
		if err == nil {
			return folder
		}
	}
	return ""
}

// repositoryPaths remembers its answers, each of which takes system calls.
type repositoryPaths map[string]string

// of is a path as seen from the root of the repository, which is how a code host knows a file. That of the current folder
// comes first, so a file of a submodule keeps the submodule's folder. Outside any, it is [relativePath].
func (known repositoryPaths) of(path string) string {
	if known[path] != "" || path == StdinName {
		return cmp.Or(known[path], path)
	}
	known[path] = relativePath(path)
	parent, name := filepath.Split(path)
	folder := source.RealPath(parent + ".")
	for _, root := range []string{repositoryRoot(source.RealPath(".")), repositoryRoot(folder)} {
		if relative, ok := within(root, filepath.Join(folder, name)); ok && root != "" {
			known[path] = filepath.ToSlash(relative)
			break
		}
	}
	return known[path]
}
