package fixes

import (
	"strconv"
	"strings"

	"github.com/llegal/llegal/internal/directive"
	"github.com/llegal/llegal/ir"
)

// A body is the part of a batch's plan that concerns one function, while it is settled what lives and what it is called.
type body struct {
	plan
	fn        *ir.Function
	values    []*newValue
	waived    *directive.Waived
	undefined string // how the module spells poison

	locals   []localState // by index
	erased   map[ir.Instr]bool
	dropped  map[ir.Operand]bool // old uses that the new text no longer has
	held     map[ir.Instr][]*replacement
	pending  []func()
	lastPart map[ir.Block]*newValue // the label of each split block's
	// renumbered reports that some local's spelling changes, so comments and blockaddress constants may have to.
	renumbered bool
}

type localState struct {
	redirect  string
	name      string // its new spelling without the sigil, or "" if that stays
	gained    int    // mentions in new text, less the old uses that are dropped
	uses      int    // old uses plus one, once counted
	removable bool
	gone      bool
	retyped   bool
}

func (b *body) state(local ir.Local) *localState { return &b.locals[local.Index()] }

// sweep turns redirected uses into replacements, and then deletes whatever is left unused, transitively.
func (b *body) sweep() {
	b.locals = make([]localState, b.fn.NumLocals())
	b.erased, b.dropped, b.held = map[ir.Instr]bool{}, map[ir.Operand]bool{}, map[ir.Instr][]*replacement{}
	b.editPhis()
	b.settleLabels()
	for _, r := range b.redirects {
		b.state(r.from).redirect = r.to
	}
	for _, local := range b.retyped {
		b.state(local).retyped = true
	}
	for _, in := range b.candidates {
		b.state(in.Local()).removable = true
		b.reconsider(in.Local())
	}
	for _, in := range b.insertions {
		in.text = b.follow(in.text, 0)
		b.count(in.text, 1)
		b.reconsiderNew(in.result)
	}
	for _, r := range b.replacements {
		b.adopt(r)
	}
	for _, in := range b.erasures {
		b.erase(in)
	}
	for _, r := range b.redirects {
		for use := range r.from.Mentions() {
			b.replaceUse(use, reference(oldLocal, r.from.Index()))
		}
	}
	b.followSplits()
	for len(b.pending) > 0 {
		next := b.pending[len(b.pending)-1]
		b.pending = b.pending[:len(b.pending)-1]
		next()
	}
}

func (b *body) adopt(r *replacement) {
	r.text = b.follow(r.text, 0)
	b.count(r.text, 1)
	b.held[r.holder] = append(b.held[r.holder], r)
	eachLocalIn(r.holder, r.span, b.drop)
}

func (b *body) replaceUse(use ir.Operand, text string) {
	if b.dropped[use] {
		return
	}
	r := &replacement{span: use.Span(), holder: use.User().Holder(), text: b.follow(text, 0)}
	b.replacements, b.held[r.holder] = append(b.replacements, r), append(b.held[r.holder], r)
	b.count(r.text, 1)
	b.drop(use)
}

// follow rewrites the references in text to what finally stands for each.
func (b *body) follow(text string, depth int) string {
	return mapReferences(text, func(kind byte, index int) string {
		switch {
		case depth > len(b.redirects)+len(b.values)+1:
			panic("values replace each other in a cycle")
		case kind == newLocal && b.values[index].alias.Valid():
			return b.follow(reference(oldLocal, b.values[index].alias.Index()), depth+1)
		case kind == oldLocal && b.locals[index].redirect != "":
			b.locals[index].redirect = b.follow(b.locals[index].redirect, depth+1)
			return b.locals[index].redirect
		}
		return reference(kind, index)
	})
}

func (b *body) count(text string, delta int) {
	scan(text, nil, func(kind byte, index int) {
		if kind == oldLocal {
			b.locals[index].gained += delta
		} else {
			b.values[index].mentions += delta
		}
		switch {
		case delta > 0:
		case kind == oldLocal:
			b.reconsider(b.fn.Local(index))
		default:
			b.reconsiderNew(b.values[index])
		}
	})
}

func (b *body) drop(use ir.Operand) {
	if b.dropped[use] {
		return
	}
	b.dropped[use] = true
	if !use.InMetadata() {
		b.state(use.Local()).gained--
		b.reconsider(use.Local())
	}
}

func (b *body) reconsider(local ir.Local) {
	s := b.state(local)
	if b.fn.Headless || !s.removable && !local.Instr().Op().IsPure() { // a fragment's values may have uses out of sight
		return
	}
	b.pending = append(b.pending, func() {
		if s.uses == 0 {
			s.uses = local.NumUses() + 1
		}
		if s.uses-1+s.gained == 0 && !b.waived.Touches(local.Instr().Span()) {
			b.erase(local.Instr())
		}
	})
}

func (b *body) reconsiderNew(v *newValue) {
	if v == nil || v.def == nil {
		return
	}
	b.pending = append(b.pending, func() {
		if v.mentions == 0 && !v.def.dead && onlyGivesValue(parseNew(v.def.text)) {
			v.def.dead = true
			b.count(v.def.text, -1)
		}
	})
}

func onlyGivesValue(in ir.Instr) bool {
	op := in.Op()
	return op.IsPure() || op == ir.Phi || op == ir.Alloca || op == ir.Load && !in.Has(ir.Volatile|ir.Atomic)
}

func (b *body) erase(in ir.Instr) {
	if b.erased[in] {
		return
	}
	b.erased[in] = true
	if in.Local().Valid() {
		b.state(in.Local()).gone = true
	}
	for _, r := range b.held[in] {
		r.dead = true
		b.count(r.text, -1)
	}
	eachLocalIn(in, in.Span(), b.drop)
}

// name settles the spelling of every local that is new, renamed or renumbered.
func (b *body) name() {
	for _, r := range b.renames {
		b.state(r.local).name, b.state(r.local).gone = r.name, r.name == ""
		b.renumbered = true
	}
	b.renumber()
	var taken map[string]int // for a name in use, the last suffix tried for it, plus one
	pick := func(v *newValue) {
		if taken == nil {
			taken = b.namesInUse()
		}
		hint := ir.QuoteName(v.hint)
		v.name = hint
		for taken[v.name] > 0 {
			v.name = ir.QuoteName(v.hint + "." + strconv.Itoa(taken[hint]))
			taken[hint]++
		}
		taken[v.name] = 1
	}
	for _, param := range b.params {
		if param.added != nil {
			pick(param.added)
		}
	}
	for _, in := range b.insertions {
		if in.result != nil && !in.dead {
			pick(in.result)
		}
	}
}

func (b *body) namesInUse() map[string]int {
	taken := map[string]int{}
	for local := range b.fn.Locals() {
		if s := b.state(local); s.name != "" {
			taken[s.name] = 1
		} else if _, numbered := local.Number(); !numbered && !s.gone {
			taken[local.Name()] = 1
		}
	}
	if b.fn.Headless {
		for v := range b.fn.Operands() {
			taken[v.Name()] = 1
		}
	}
	return taken
}

// renumber closes the gaps that the batch makes, and keeps those that the text had. LLVM 14 refuses gaps.
func (b *body) renumber() {
	if b.fn.Headless {
		return
	}
	var next, freed uint32
	for local := range b.fn.Locals() {
		old, numbered := local.Number()
		s := b.state(local)
		if !numbered {
			continue
		} else if s.gone || s.name != "" {
			freed++
			continue
		}
		number := next
		if len(b.resequenced) == 0 && !local.Implicit() && (freed == 0 || old >= next+freed) {
			number = old - freed
		}
		next = number + 1
		if number != old {
			s.name, b.renumbered = strconv.FormatUint(uint64(number), 10), true
		}
	}
}

// spell resolves the references in text.
func (b *body) spell(text string) string {
	if !strings.Contains(text, mark) {
		return text
	}
	var out strings.Builder
	scan(text, func(plain string) { out.WriteString(plain) }, func(kind byte, index int) {
		switch {
		case kind == newLocal:
			out.WriteString("%" + b.values[index].name)
		case b.locals[index].name != "":
			out.WriteString("%" + b.locals[index].name)
		default:
			out.WriteString(b.fn.Local(index).String())
		}
	})
	return out.String()
}
