// Package cases reads and runs case files, whose form package analysistest describes. It needs no LLVM.
package cases

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// A Case is a parsed case file.
type Case struct {
	Path string
	// Text is the module without its markers.
	Text  string
	Rules []string

	wanted []want
}

// A want is one finding that a marker asks for.
type want struct {
	line           int
	severity, rule string
	message        *regexp.Regexp
}

func (w want) String() string {
	return fmt.Sprintf("line %d: %s %s %#q", w.line+1, w.severity, w.rule, w.message)
}

var (
	marker    = regexp.MustCompile(`[ \t]*; want (.*?)[ \t]*(\r?)$`)
	wantEntry = regexp.MustCompile("^(error|warning|hint) +([\\w/-]+) *(\"(?:[^\"\\\\]|\\\\.)*\"|`[^`]*`)? *(?:, *|$)")
)

// Header is the value of a "; key: value" line, or "".
func (c Case) Header(key string) string {
	if found := regexp.MustCompile(`(?m)^; ` + key + `: *(.*?)\s*$`).FindStringSubmatch(c.Text); found != nil {
		return found[1]
	}
	return ""
}

// Load reads the cases below a folder.
func Load(t testing.TB, dir string) (cases []Case) {
	t.Helper()
	err := filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".ll" {
			return err
		}
		source, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		c, err := parse(path, string(source))
		if err != nil {
			t.Error(err)
		}
		cases = append(cases, c)
		return nil
	})
	if err != nil || len(cases) == 0 {
		t.Fatalf("no cases in %s: %v", dir, err)
	}
	return cases
}

// parse gives the whole case even if a marker is malformed.
func parse(path, source string) (c Case, malformed error) {
	lines := strings.Split(source, "\n")
	for i, line := range lines {
		found := marker.FindStringSubmatch(line)
		if found == nil {
			continue
		}
		wanted, err := parseMarker(i, found[1])
		if err != nil && malformed == nil {
			malformed = fmt.Errorf("%s:%d: %w", path, i+1, err)
		}
		c.wanted = append(c.wanted, wanted...)
		lines[i] = strings.TrimSuffix(line, found[0]) + found[2]
	}
	c.Path, c.Text = path, strings.Join(lines, "\n")
	c.Rules = strings.Fields(strings.ReplaceAll(c.Header("rules"), ",", " "))
	return c, malformed
}

func parseMarker(line int, text string) (wanted []want, err error) {
	for text != "" {
		found := wantEntry.FindStringSubmatch(text)
		if found == nil {
			return nil, fmt.Errorf(`a marker is written '; want warning family/rule "regexp"', not '%s'`, text)
		}
		pattern := ""
		if found[3] != "" {
			pattern, err = strconv.Unquote(found[3])
		}
		if err != nil {
			return nil, fmt.Errorf("%s is not a Go string; backquotes need no escapes", found[3])
		}
		message, err := regexp.Compile(pattern)
		if err != nil {
			return nil, err
		}
		wanted = append(wanted, want{line, found[1], found[2], message})
		text = text[len(found[0]):]
	}
	return wanted, nil
}
