package report

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/llegal/llegal/ir"
)

// Diff writes edits as a patch that git apply takes in the current folder.
func Diff(out *bytes.Buffer, path string, before *ir.Text, edits []ir.Edit) {
	if len(edits) == 0 {
		return
	}
	if info, err := os.Lstat(path); err == nil && info.Mode().Type() == os.ModeSymlink { // git would patch the link itself
		if resolved, err := filepath.EvalSymlinks(path); err == nil {
			path = resolved
		}
	}
	converted := make([]udiff.Edit, len(edits))
	for i, e := range edits {
		converted[i] = udiff.Edit{Start: e.Start, End: e.End, New: e.Text}
	}
	patch, err := udiff.ToUnified(patchName("a/", path), patchName("b/", path), before.String(), converted, udiff.DefaultContextLines)
	if err != nil {
		panic(fmt.Errorf("the edits of a fix are out of order: %w", err))
	}
	out.WriteString(patch)
}

// relativePath is a path as seen from the current folder, with forward slashes. One outside it stays as it is.
func relativePath(path string) string {
	if here, err := os.Getwd(); err == nil && filepath.IsAbs(path) {
		if relative, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(relative) {
			path = relative
		}
	}
	return filepath.ToSlash(filepath.Clean(path))
}

func patchName(prefix, path string) string {
	name := prefix + strings.TrimPrefix(relativePath(path), "/")
	if strings.ContainsFunc(name, func(r rune) bool { return r < ' ' || r == '"' || r == '\\' }) {
		return strconv.Quote(name)
	}
	return name
}
