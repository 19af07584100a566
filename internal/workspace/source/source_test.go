package source_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/workspace/source"
	"github.com/llegal/llegal/ir"
)

func TestReplaceRefuses(t *testing.T) {
	for cause, c := range map[string]struct{ read, now string }{
		"changed after it was read": {"; one", "; two"},
		"not valid UTF-16":          {"\xff\xfe;\x00\x00\xd8", "\xff\xfe;\x00\x00\xd8"},
	} {
		path := filepath.Join(t.TempDir(), "a.ll")
		writeErr := os.WriteFile(path, []byte(c.read), 0o644)
		file, err := source.Read(path)
		if writeErr != nil || err != nil || os.WriteFile(path, []byte(c.now), 0o644) != nil {
			t.Fatal(writeErr, err)
		}
		err = file.Replace("; fixed")
		entries, _ := os.ReadDir(filepath.Dir(path))
		if content, _ := os.ReadFile(path); err == nil || !strings.Contains(err.Error(), cause) || string(content) != c.now || len(entries) != 1 {
			t.Errorf("%s: the error is %v, the file holds %q, and the folder %v", cause, err, content, entries)
		}
	}
}

func TestHugeFileIsRefusedUnread(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.ll")
	if os.WriteFile(path, nil, 0o644) != nil || os.Truncate(path, ir.MaxTextSize+1) != nil {
		t.Fatal("cannot make a sparse file")
	}
	if _, err := source.Read(path); err == nil || !strings.Contains(err.Error(), "the limit") {
		t.Errorf("the error is %v", err)
	}
}

func TestLargeFileIsReadWhole(t *testing.T) {
	path, text := filepath.Join(t.TempDir(), "a.ll"), strings.Repeat("; 0123456789\n", 300_000)
	writeErr := os.WriteFile(path, []byte(text), 0o644)
	if file, err := source.Read(path); writeErr != nil || err != nil || file.Text != text {
		t.Errorf("the text differs (%v, %v)", writeErr, err)
	}
}
