package target

import (
	"regexp"
	"strconv"

	"github.com/llegal/llegal/ir"
)

// clangVersion captures the vendor and the major version. Apple numbers its clang apart from LLVM.
var clangVersion = regexp.MustCompile(`^(Apple )?(?:[\w()]+ )*?clang version (\d+)\.`)

// maxIdents bounds the work of each keystroke; a linked module repeats one string for each of its sources.
const maxIdents = 8

// producer is the newest release that !llvm.ident names.
func producer(m *ir.Module) (t Toolchain) {
	for _, named := range m.NamedMetadata("llvm.ident") {
		nodes := named.Decode().Elements
		for _, node := range nodes[:min(len(nodes), maxIdents)] {
			if node.Kind == ir.MetadataRef {
				node = m.Metadata(node.ID).Decode()
			}
			match := clangVersion.FindStringSubmatch(node.At(0).Text)
			if match == nil || match[1] != "" {
				continue
			}
			if release, _ := strconv.Atoi(match[2]); release <= lastRelease {
				t.oldest = max(t.oldest, uint8(release))
			}
		}
	}
	return t
}
