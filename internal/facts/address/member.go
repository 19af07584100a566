package address

import (
	"sort"
	"strconv"
	"strings"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
)

// MemberAt finds the field, element or lane of t that holds the byte at an offset, and the offset within it. It is
// false for padding, and for a byte outside t.
func MemberAt(layout *ir.Layout, t *ir.Type, offset uint64) (index, rest uint64, ok bool) {
	if t.IsStruct() {
		after := sort.Search(len(t.Fields()), func(i int) bool {
			start, _ := layout.Offset(t, uint64(i))
			return start > offset
		})
		index = uint64(after - 1)
	} else if stride, _ := layout.Size(t.Elem()); stride > 0 && (t.IsArray() || HasPlainLanes(layout, t)) {
		index = offset / stride
	} else {
		return 0, 0, false
	}
	start, placed := layout.Offset(t, index)
	size, _ := layout.Size(t.Member(index))
	return index, offset - start, placed && index < t.Len() && offset-start < size
}

// PathTo descends from t to the first part of it that starts at an offset and for which stop is true. It returns that
// part, or nil, and the GEP indices that follow the leading zero.
func PathTo(layout *ir.Layout, t *ir.Type, offset uint64, stop func(*ir.Type) bool) (part *ir.Type, path []uint64) {
	for offset != 0 || !stop(t) {
		index, rest, ok := MemberAt(layout, t, offset)
		if !ok {
			return nil, nil
		}
		t, offset, path = t.Member(index), rest, append(path, index)
	}
	return t, path
}

// LeadingMember finds the outermost type that starts where t does, t included, for which match is true. It also says
// how many levels down that is.
func LeadingMember(t *ir.Type, match func(*ir.Type) bool) (member *ir.Type, depth int) {
	for ; t != nil && depth <= ir.MaxDepth; t, depth = t.Member(0), depth+1 {
		if match(t) {
			return t, depth
		}
	}
	return nil, 0
}

// EmitMember writes the GEP from a pointer to t to the member at the end of a path.
func EmitMember(b fixes.Builder, base ir.Operand, t *ir.Type, path []uint64) fixes.Value {
	member := t
	var indices strings.Builder
	for _, index := range path {
		member = member.Member(index)
		indices.WriteString(", i32 " + strconv.FormatUint(index, 10))
	}
	return b.Emit(fixes.Hint(base.Name(), "gep"), b.Editor.Module().PointerTo(member, base.Type().AddrSpace()),
		"getelementptr inbounds $V, $T, i32 0$V", t, base, indices.String())
}

// EmitLeadingMember is [EmitMember] for the member that starts where t does, some levels down.
func EmitLeadingMember(b fixes.Builder, base ir.Operand, t *ir.Type, depth int) fixes.Value {
	return EmitMember(b, base, t, make([]uint64, depth))
}
