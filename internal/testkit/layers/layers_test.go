// Package layers holds the test of which package may import which; docs/architecture.md gives the reasons.
package layers

import (
	"slices"
	"strings"
	"testing"

	"github.com/llegal/llegal/internal/testkit/llvmtest"
)

const module = "github.com/llegal/llegal/"

// layers lists folders from the bottom up. A package has the rank of the nearest listed folder that holds it, and may
// import only packages of that rank or a lower one.
var layers = []string{
	"internal/base",
	"ir",
	"internal/llvm",
	"internal/directive",
	"internal/lit",
	"fixes",
	"analysis/target",
	"analysis",
	"internal/facts",
	"analysis/pointee",
	"internal/legalize",
	"analysis/rules",
	"internal/engine",
	"internal/passes",
	"internal/ide",
	"internal/workspace",
	"internal/toolchain",
	"server",
	"internal/cli",
	"analysis/checker",
	"cmd",
	"internal/testkit",
	"analysis/analysistest",
	"internal/tools",
}

// mayDoIO lists the folders whose packages may import os.
var mayDoIO = []string{
	"internal/llvm/generate", "internal/workspace", "internal/toolchain", "server", "internal/cli", "analysis/checker",
	"internal/testkit", "internal/tools",
}

func within(name, folder string) bool { return strings.HasPrefix(name+"/", folder+"/") }

// rank is -1 for a package that no layer holds.
func rank(name string) int {
	nearest := -1
	for i, folder := range layers {
		if within(name, folder) && (nearest < 0 || len(folder) > len(layers[nearest])) {
			nearest = i
		}
	}
	return nearest
}

// faults says what is wrong with a package and its imports.
func faults(name string, imports []string) (found []string) {
	if rank(name) < 0 {
		return []string{"is in no layer: add it to the list here, and to the code map"}
	}
	for _, path := range imports {
		imported, ours := strings.CutPrefix(path, module)
		switch {
		case ours && rank(imported) > rank(name):
			found = append(found, "imports "+imported+", which is above it")
		case path == "go.lsp.dev/protocol" && name != "server" && rank(name) < rank("internal/testkit"):
			found = append(found, "uses the protocol's types")
		case within(path, "os") && !slices.ContainsFunc(mayDoIO, func(folder string) bool { return within(name, folder) }):
			found = append(found, "does I/O")
		}
	}
	return found
}

func TestImports(t *testing.T) {
	listing, err := llvmtest.Run(t, "", "go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...")
	if err != nil || !strings.Contains(listing, module+"ir ") {
		t.Fatalf("go list: %v", err)
	}
	for line := range strings.Lines(listing) {
		paths := strings.Fields(line)
		name := strings.TrimPrefix(paths[0], module)
		for _, fault := range faults(name, paths[1:]) {
			t.Errorf("%s %s", name, fault)
		}
	}
}

func TestFaultsAreFound(t *testing.T) {
	for _, c := range []struct {
		name, imported string
		allowed        bool
	}{
		{"internal/new", "fmt", false},
		{"internal/idea", "fmt", false},
		{"internal/facts/new", module + "analysis", true},
		{"internal/facts/new", module + "internal/legalize/widen", false},
		{"analysis/target/new", module + "analysis", false},
		{"analysis/rules/new", module + "internal/legalize/widen", true},
		{"internal/engine", "os/exec", false},
		{"internal/ide", "go.lsp.dev/protocol", false},
	} {
		if found := faults(c.name, []string{c.imported}); (found == nil) != c.allowed {
			t.Errorf("%s importing %s: %q", c.name, c.imported, found)
		}
	}
}
