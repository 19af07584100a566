package ide

import (
	"strconv"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/ir"
)

func shortName(g *ir.Global) string { return printable.Short(g.String(), 60) }

// unnamedLocals are the numbered locals that the text writes or mentions.
func unnamedLocals(f *ir.Function) (locals []ir.Local) {
	for local := range f.Locals() {
		if _, numbered := local.Number(); numbered && (!local.Implicit() || local.NumUses() > 0) {
			locals = append(locals, local)
		}
	}
	return locals
}

func (v View) nameAll(offset int) ([]ir.Edit, error) {
	c := v.cursorAt(offset)
	f := c.function()
	if f == nil || !f.Editable() {
		return nil, errGone
	}
	taken := map[string]int{} // for a name in use, the next suffix to try for it
	for local := range f.Locals() {
		taken[local.Name()] = 1
	}
	return v.write(c.module, func(e *fixes.Editor) {
		for local := range f.Locals() {
			if _, numbered := local.Number(); !numbered {
				continue
			}
			stem := stemFor(local)
			name := stem
			for ; taken[name] > 0; taken[stem]++ {
				name = stem + strconv.Itoa(taken[stem])
			}
			taken[name] = 1
			e.Rename(local, name)
		}
	})
}

var shortStems = map[ir.Opcode]string{
	ir.GetElementPtr: "gep", ir.Alloca: "slot", ir.ICmp: "cmp", ir.FCmp: "cmp", ir.ExtractElement: "lane", ir.InsertElement: "vec",
	ir.ShuffleVector: "shuffle", ir.ExtractValue: "field", ir.InsertValue: "agg", ir.AddrSpaceCast: "cast", ir.BitCast: "cast",
}

func stemFor(local ir.Local) string {
	switch op := local.Instr().Op(); {
	case local.IsParam():
		return "arg"
	case local.Block().Index() == 0:
		return "entry"
	case local.Block().Valid():
		return "bb"
	case shortStems[op] != "":
		return shortStems[op]
	default:
		return op.String()
	}
}
