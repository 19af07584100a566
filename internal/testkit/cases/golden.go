package cases

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/aymanbagabas/go-udiff"
)

var update = flag.Bool("update", false, "write golden files")

// Golden compares text with a file, or with -update writes it there.
func Golden(t testing.TB, path, text string) {
	t.Helper()
	if *update {
		err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644))
		if err != nil {
			t.Fatal(err)
		}
	}
	wanted, err := os.ReadFile(path)
	if err != nil {
		t.Errorf("%v; run this test with -update", err)
	} else if string(wanted) != text {
		t.Errorf("%s is stale; run this test with -update\n%s", path, udiff.Unified(path, "actual", string(wanted), text))
	}
}
