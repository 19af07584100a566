// Package layers holds the test of which package may import which; docs/architecture.md gives the reasons.
package layers

import (
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/testkit/llvmtest"
)

const module = "github.com/llegal/llegal/"

// layers lists packages, each with those below it in the tree. One may import only its own layer and earlier ones.
var layers = []string{"ir", "fixes", "analysis", "internal/engine", "internal/ide", "server", "analysis/checker", "cmd"}

func layerOf(path string) int {
	for i, layer := range slices.Backward(layers) {
		if strings.HasPrefix(path+"/", module+layer+"/") {
			return i
		}
	}
	return -1
}

func TestImports(t *testing.T) {
	listing, err := llvmtest.Run(t, "", "go", "list", "-deps", "-f", `{{.ImportPath}} {{join .Imports " "}} | {{join .Deps " "}}`, module+"cmd/llegal")
	if err != nil || !strings.Contains(listing, module+"ir ") {
		t.Fatalf("go list: %v", err)
	}
	mayDoIO := []string{"analysis/checker", "internal/cli", "server", "internal/workspace/source", "internal/workspace/config", "internal/cli/report", "internal/cli/heap"}
	for line := range strings.Lines(listing) {
		direct, all, _ := strings.Cut(line, "|")
		importer, imports := strings.Fields(direct)[0], strings.Fields(direct)[1:]
		name, ours := strings.CutPrefix(importer, module)
		for _, dependency := range strings.Fields(all) {
			if layer := layerOf(importer); layer >= 0 && layerOf(dependency) > layer {
				t.Errorf("%s depends on %s, which is above it", name, dependency)
			}
		}
		if ours && name != "server" && slices.Contains(imports, "go.lsp.dev/protocol") {
			t.Errorf("%s uses the protocol's types", name)
		}
		if ours && !slices.Contains(mayDoIO, name) && slices.Contains(imports, "os") {
			t.Errorf("%s does I/O", name)
		}
	}
}
