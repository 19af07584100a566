package word

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/facts/address"
	"github.com/llegal/llegal/ir"
)

// A Cell holds some of the bytes of an integer in memory.
type Cell struct {
	Type *ir.Type
	// Offset is where it lies, in bytes, and Shift is which of the integer's bits is its lowest.
	Offset, Shift int
}

// Cells covers exactly the bytes that a store of an integer type writes, in the order of their addresses. Each is as
// large as it can be, up to a word, so it lies at a multiple of its size.
func Cells(layout *ir.Layout, t, word *ir.Type) (cells []Cell) {
	total := (t.Bits() + 7) / 8
	for offset, size := 0, word.Bits()/8; offset < total; offset += size {
		for offset+size > total {
			size /= 2
		}
		below := offset
		if layout.BigEndian() {
			below = total - offset - size
		}
		cells = append(cells, Cell{ir.Int(8 * size), offset, 8 * below})
	}
	return cells
}

// An Access is a load or a store of an integer, which is to be made cell by cell.
type Access struct {
	in      ir.Instr
	at      fixes.Builder
	cells   []Cell
	layout  *ir.Layout
	trailer string
}

// NewAccess prepares to write the cells' accesses before in.
func NewAccess(e *fixes.Editor, layout *ir.Layout, in ir.Instr, word *ir.Type) Access {
	var trailer strings.Builder
	for _, a := range in.Attachments() {
		if slices.Contains(holdForParts, a.Kind) {
			trailer.WriteString(", " + a.Span.Text())
		}
	}
	return Access{in, e.Before(in), Cells(layout, in.AccessType(), word), layout, trailer.String()}
}

var holdForParts = []string{"alias.scope", "noalias", "nontemporal", "invariant.load"}

// Load reads the parts of the integer.
func (a Access) Load() []Value {
	parts := make([]Value, len(a.cells))
	for i, cell := range a.cells {
		rank := i
		if a.layout.BigEndian() {
			rank = len(parts) - 1 - i
		}
		name := fixes.Hint(a.in.Local().Name(), Role(rank, len(parts)))
		parts[rank] = Unknown(a.at.Emit(name, cell.Type, "load $F$V, $V", a.in.Flags(), cell.Type, a.place(cell)))
	}
	return parts
}

// Store writes the parts of the integer.
func (a Access) Store(b Builder, parts []Value) {
	for _, cell := range a.cells {
		v := b.Field(parts, cell.Shift, cell.Type)
		a.at.Do("store $F$T, $V", a.in.Flags(), v.Value, a.place(cell))
	}
}

// place is the rest of a cell's access, from the pointer on. The GEP is in bounds because the whole was accessed.
func (a Access) place(cell Cell) fixes.Text {
	base := a.in.Pointer()
	pointer, t := fixes.Of(base), a.at.Editor.Module().PointerTo(cell.Type, base.Type().AddrSpace())
	if t != pointer.Type {
		pointer = a.at.Emit(fixes.Hint(base.Name(), "cast"), t, "bitcast $T to $V", pointer, t)
	}
	if cell.Offset > 0 {
		index := cell.Offset / (cell.Type.Bits() / 8)
		pointer = a.at.Emit(fixes.Hint(base.Name(), "part"), t, "getelementptr inbounds $V, $T, i32 $V", cell.Type, pointer, index)
	}
	align := address.AlignAt(address.AlignOf(a.layout, a.in), int64(cell.Offset))
	return fixes.Format("$T, align $V$V", pointer, align, a.trailer)
}
