package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/bmatcuk/doublestar/v4"

	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/internal/workspace/source"
)

// FileName is what is looked for in a file's folder and in each folder above it. The nearest one alone applies.
const FileName = "llegal.toml"

// Project is what llegal.toml says about one file.
type Project struct {
	config engine.Config
	// Excluded is true of a file that a folder's walk skips.
	Excluded bool
}

// Under puts the user's own choices on top of the project's.
func (p Project) Under(chosen engine.Config) engine.Config {
	chosen.Target.Fallback = p.config.Target.Fallback
	chosen.Target.FallbackToolchain = p.config.Target.FallbackToolchain
	chosen.Target.Extensions = p.config.Target.Extensions.With(chosen.Target.Extensions)
	chosen.Levels = slices.Concat(p.config.Levels, chosen.Levels)
	return chosen
}

// A Loader reads each llegal.toml once, and again when it has changed. The zero Loader is ready for concurrent use.
type Loader struct {
	// Rules are those that the files may name.
	Rules engine.RuleSet

	mu    sync.Mutex
	files map[string]loaded
}

type loaded struct {
	info fs.FileInfo
	file *file
	err  error
}

// For finds the configuration of the file at a path, which need not exist. A fault in llegal.toml is an [Error].
func (l *Loader) For(name string) (Project, error) {
	name, err := filepath.Abs(name)
	if err != nil {
		return Project{}, err
	}
	dir, found := nearest(name)
	if !found {
		return Project{}, nil
	}
	f, err := l.load(filepath.Join(dir, FileName))
	if err != nil {
		return Project{}, err
	}
	relative, err := filepath.Rel(dir, name)
	return f.project(filepath.ToSlash(relative)), err
}

// nearest finds the folder whose llegal.toml applies. A link to nothing counts, so that it is not passed over in silence.
func nearest(name string) (dir string, found bool) {
	for dir = filepath.Dir(name); ; dir = filepath.Dir(dir) {
		_, err := os.Lstat(filepath.Join(dir, FileName))
		if err == nil || dir == filepath.Dir(dir) {
			return dir, err == nil
		}
	}
}

// load does not remember a failure to read, which a change of permissions mends without touching the file's time.
func (l *Loader) load(name string) (*file, error) {
	info, err := os.Stat(name)
	if err != nil {
		return nil, &Error{Path: name, Err: fmt.Errorf("it cannot be read: %w", errors.Unwrap(err))}
	}
	if !info.Mode().IsRegular() {
		return nil, &Error{Path: name, Err: errors.New("it is not a regular file")}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if known, ok := l.files[name]; ok && known.info.ModTime().Equal(info.ModTime()) && known.info.Size() == info.Size() {
		return known.file, known.err
	}
	content, err := source.Read(name)
	if err != nil {
		return nil, &Error{Path: name, Err: fmt.Errorf("it cannot be read: %w", err)}
	}
	if l.files == nil {
		l.files = map[string]loaded{}
	}
	f, err := parse(name, content.Text, l.Rules)
	l.files[name] = loaded{info, f, err}
	return f, err
}

func (f *file) project(relative string) Project {
	p := Project{Excluded: matchesAny(f.Exclude, relative)}
	p.add(f.options)
	for _, o := range f.Override {
		if matchesAny(o.Paths, relative) {
			p.add(o.options)
		}
	}
	return p
}

func (p *Project) add(o options) {
	t := &p.config.Target
	t.Fallback, t.Extensions = cmp.Or(o.Target, t.Fallback), t.Extensions.With(target.Extensions(strings.Join(o.Extensions, ",")))
	t.FallbackToolchain = o.toolchain.Or(t.FallbackToolchain)
	p.config.Levels = append(p.config.Levels, o.levels...)
}

// matchesAny also lets a pattern that names a folder match all that is in it.
func matchesAny(patterns []string, relative string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		pattern = strings.TrimPrefix(path.Clean(pattern), "/")
		return pattern == "." || doublestar.MatchUnvalidated(pattern, relative) || doublestar.MatchUnvalidated(pattern+"/**", relative)
	})
}
