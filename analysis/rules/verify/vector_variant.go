package verify

import (
	"regexp"
	"strings"
	"sync"

	"github.com/llegal/llegal/ir"
)

// A vector variant is named _ZGV, an instruction set, a mask, a length, a code for each parameter, and the scalar's name.
var (
	variantName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^_ZGV(_LLVM_|.)[MN](x|0*[1-9]\d*)([^_]+)_[^(]+(\(.*)?$`)
	})
	variantParam = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:[vu]|[lRLU](?:s\d+|n?\d*))(?:a\d+)?`) })
)

// checkVectorVariants checks the first of a list, as LLVM does.
func (h attributeHolder) checkVectorVariants(attr ir.Attr) *fault {
	if t := h.signature(); t == nil || namesVariant(attr.Value(), len(t.Fields())) {
		return nil
	}
	name, _, _ := strings.Cut(attr.Value(), ",")
	return h.bad(attr, "has the vector variant %.80s, which is no such name for its parameters", ir.Quote(name))
}

func namesVariant(name string, params int) bool {
	parts := variantName().FindStringSubmatch(name)
	if parts == nil || parts[1] == "_LLVM_" && parts[4] == "" { // LLVM's own names say which function they stand for
		return false
	}
	for codes := parts[3]; codes != ""; params-- {
		code := variantParam().FindString(codes)
		if code == "" {
			return false
		}
		codes = codes[len(code):]
	}
	return params == 0
}
