package retype

import (
	"strconv"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/ir"
	"github.com/llegal/llegal/ir/flow"
)

// A Risk is a set of the ways in which a rewrite may change the meaning.
type Risk uint8

// The risks.
const (
	Races Risk = 1 << iota
	LosesPadding
	SplitsVolatile
	Overlaps
	Wraps
	SeesPoison
	// Impossible marks a rewrite that cannot be made at all.
	Impossible
)

var riskTexts = [...]string{
	"another thread's write to the same element may be lost",
	"bytes in padding are not kept",
	"a volatile access is split",
	"the buffers must not overlap",
	"the pointers must stay near their variable",
	"the rest of the element must have been written",
}

// Offer adds a rewrite to a finding as a safe fix, as an unsafe one whose title says what may change, or not at all.
func (r Risk) Offer(d *analysis.Diagnostic, fix fixes.Fix) {
	if r&Impossible != 0 {
		return
	}
	var texts []string
	for i, text := range riskTexts {
		if r&(1<<i) != 0 {
			texts = append(texts, text)
		}
	}
	if r != 0 {
		fix.Title, fix.Unsafe = fix.Title+" ("+strings.Join(texts, "; ")+")", true
	}
	d.Offer(fix)
}

// maxEffort bounds the members and cells that are visited for one access.
const maxEffort = 1 << 14

// A Writer writes the instructions of one fix in one function, and computes nothing twice. With no editor it only finds
// the risks, so that a rule learns them from the code that makes the fix.
type Writer struct {
	pass   *analysis.Pass
	editor *fixes.Editor
	risks  Risk

	at      ir.Instr
	builder fixes.Builder
	name    string // that new values are named after
	effort  int
	// block numbers the blocks that were added at this instruction.
	block     int
	volatile  ir.Flags
	isCopying bool // each byte must keep its own poison
	// isUnrolling reports that a range lies in a rigid variable.
	isUnrolling bool

	serial   int
	computed map[fixes.Text]computation
	history  []fixes.Text               // what was computed, in order
	loaded   map[fixes.Text]fixes.Value // since the last store or branch
}

type computation struct {
	value fixes.Value
	at    ir.Instr
	block int
}

// NewWriter makes a Writer. The editor may be nil.
func NewWriter(pass *analysis.Pass, e *fixes.Editor) *Writer {
	return &Writer{pass: pass, editor: e, computed: map[fixes.Text]computation{}, loaded: map[fixes.Text]fixes.Value{}}
}

// Risks are those of what has been written.
func (w *Writer) Risks() Risk { return w.risks }

// Risk notes a way in which the meaning may change.
func (w *Writer) Risk(r Risk) { w.risks |= r }

// Refuse notes that the rewrite cannot be made.
func (w *Writer) Refuse() { w.Risk(Impossible) }

func (w *Writer) spend() bool {
	w.effort++
	if w.effort > maxEffort {
		w.Refuse()
	}
	return w.risks&Impossible == 0
}

// MoveTo makes what follows come before an instruction, and be named after name.
func (w *Writer) MoveTo(in ir.Instr, name string) {
	if in != w.at && w.editor != nil {
		w.builder = w.editor.Before(in)
	}
	w.at, w.name, w.effort = in, name, 0
	clear(w.loaded)
}

func (w *Writer) graph() *flow.Graph { return analysis.Flow.Of(w.pass, w.at.Function()) }

// Reserve makes a value that is defined later.
func (w *Writer) Reserve(hint string, t *ir.Type) fixes.Value {
	if w.editor != nil {
		return w.editor.Reserve(fixes.Hint(w.name, hint), t)
	}
	w.serial++
	return fixes.Const(t, "%"+strconv.Itoa(w.serial))
}

// Define writes the instruction for a reserved value.
func (w *Writer) Define(v fixes.Value, template string, args ...any) {
	if w.editor != nil {
		w.builder.Define(v, template, args...)
	}
}

// Emit computes a value that has no effect, unless this fix has it already.
func (w *Writer) Emit(hint string, t *ir.Type, template string, args ...any) fixes.Value {
	return w.emitUnless(w.isAvailable, hint, t, template, args)
}

// emitNearby is Emit for an address, which a target may need in the block of its access.
func (w *Writer) emitNearby(hint string, t *ir.Type, template string, args ...any) fixes.Value {
	isNear := func(c computation) bool {
		return c.block == w.block && c.at.Block() == w.at.Block() && w.isAvailable(c)
	}
	return w.emitUnless(isNear, hint, t, template, args)
}

func (w *Writer) isAvailable(c computation) bool {
	if c.at.Block() == w.at.Block() {
		return c.at.Index() <= w.at.Index()
	}
	return w.graph().Reachable(w.at.Block()) && w.graph().Dominates(c.at.Block(), w.at.Block())
}

func (w *Writer) emitUnless(reusable func(computation) bool, hint string, t *ir.Type, template string, args []any) fixes.Value {
	if w.editor == nil {
		return w.Reserve(hint, t)
	}
	text := fixes.Format(template, args...)
	earlier, found := w.computed[text]
	if found && reusable(earlier) {
		return earlier.value
	}
	v := w.Reserve(hint, t)
	w.Define(v, "$V", text)
	w.computed[text], w.history = computation{v, w.at, w.block}, append(w.history, text)
	return v
}

func (w *Writer) emitLoad(t *ir.Type, template string, args ...any) fixes.Value {
	if w.editor == nil {
		return w.Reserve("", t)
	}
	text := fixes.Format(template, args...)
	if !w.loaded[text].Valid() {
		w.loaded[text] = w.Reserve("value", t)
		w.Define(w.loaded[text], "$V", text)
	}
	return w.loaded[text]
}

func (w *Writer) emitStore(template string, args ...any) {
	clear(w.loaded)
	if w.editor != nil {
		w.builder.Do(template, args...)
	}
}

func (w *Writer) undefined(t *ir.Type) fixes.Value {
	if w.editor == nil {
		return fixes.Const(t, "poison")
	}
	return w.editor.Undefined(t)
}

// Replace makes v stand for an instruction, or erases one that has no result.
func (w *Writer) Replace(in ir.Instr, v fixes.Value) {
	switch {
	case w.editor == nil:
	case v.Valid():
		w.editor.ReplaceInstr(in, v)
	default:
		w.editor.Erase(in)
	}
}
