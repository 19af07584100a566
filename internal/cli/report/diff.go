package report

import (
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/workspace/source"
	"github.com/llegal/llegal/ir"
)

// A Diff is the change to one file.
type Diff struct {
	path  string // absolute, and through no symbolic link, which git would refuse or take for the file
	hunks string
}

// NewDiff describes edits, of which there must be some.
func NewDiff(path string, before *ir.Text, edits []ir.Edit) Diff {
	patch := udiff.UnifiedDiff{Hunks: hunksOf(before.String(), edits)}.String()
	_, hunks, _ := strings.Cut(patch, "+++ \n")
	return Diff{source.RealPath(path), hunks}
}

// WritePatch writes a patch for git apply, which takes no path outside the folder that it runs in. If that cannot be
// the current folder, elsewhere names it: the top of the work tree, or else the nearest folder that holds every file.
func WritePatch(out io.Writer, diffs []Diff) (elsewhere string, err error) {
	folder := source.RealPath(".")
	if !holdsAll(folder, diffs) {
		folder = patchFolder(folder, diffs)
		elsewhere = folder
	}
	for _, diff := range diffs {
		name, err := filepath.Rel(folder, diff.path)
		if err != nil {
			return "", fmt.Errorf("one patch cannot reach %s: %w", diff.path, err)
		}
		name = filepath.ToSlash(name)
		if _, err := fmt.Fprintf(out, "--- %s\n+++ %s\n%s", patchName("a/"+name), patchName("b/"+name), diff.hunks); err != nil {
			return "", err
		}
	}
	return elsewhere, nil
}

func holdsAll(folder string, diffs []Diff) bool {
	return !slices.ContainsFunc(diffs, func(diff Diff) bool {
		relative, err := filepath.Rel(folder, diff.path)
		return err != nil || !filepath.IsLocal(relative)
	})
}

func patchFolder(here string, diffs []Diff) string {
	common := here
	for !holdsAll(common, diffs) && common != filepath.Dir(common) {
		common = filepath.Dir(common)
	}
	return cmp.Or(repositoryRoot(common), common)
}

// patchName quotes as git does, which knows octal escapes and not Go's. A tab ends a name that has spaces.
func patchName(name string) string {
	if printable.Line(name) == name && !strings.ContainsAny(name, "\t\"\\") {
		if strings.Contains(name, " ") {
			return name + "\t"
		}
		return name
	}
	var quoted strings.Builder
	for _, b := range []byte(name) {
		if b < ' ' || b > '~' || b == '"' || b == '\\' {
			fmt.Fprintf(&quoted, `\%03o`, b)
		} else {
			quoted.WriteByte(b)
		}
	}
	return `"` + quoted.String() + `"`
}
