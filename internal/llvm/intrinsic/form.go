package intrinsic

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

// A Form is one of the signatures that an intrinsic has had.
type Form struct {
	// Releases is empty for a form from before the oldest release of the tables.
	Releases release.Set
	Result   Pattern
	Params   []Pattern
	Variadic bool
	// Overloads are the types that a caller chooses, in the order in which the name's suffix spells them.
	Overloads []Pattern
}

func readForm(text string) (f Form) {
	text, f.Variadic = strings.CutSuffix(text, " ...")
	words := strings.Fields(text)
	f.Result, words = readPattern(words)
	f.noteOverloads(f.Result)
	for len(words) > 0 {
		var param Pattern
		param, words = readPattern(words)
		f.Params = append(f.Params, param)
		f.noteOverloads(param)
	}
	slices.SortFunc(f.Overloads, func(a, b Pattern) int { return a.overload - b.overload })
	return f
}

func (f *Form) noteOverloads(p Pattern) {
	if _, kind := p.class(); kind != "" {
		f.Overloads = append(f.Overloads, p)
	}
	for _, part := range p.parts {
		f.noteOverloads(part)
	}
}

// Fits reports whether a call has this signature.
func (f *Form) Fits(call ir.Instr) bool {
	if call.NumArgs() < len(f.Params) || call.NumArgs() > len(f.Params) && !f.Variadic || call.StatedType().IsVariadic() != f.Variadic {
		return false
	}
	params := make([]*ir.Type, 0, 16)
	for i := range f.Params {
		params = append(params, call.Arg(i).Type())
	}
	return f.matches(call.Type(), params)
}

// FitsType reports whether a function type is this signature.
func (f *Form) FitsType(t *ir.Type) bool {
	return len(t.Fields()) == len(f.Params) && t.IsVariadic() == f.Variadic && f.matches(t.Result(), t.Fields())
}

func (f *Form) matches(result *ir.Type, params []*ir.Type) bool {
	var room [8]*ir.Type
	overloads := slices.Grow(room[:0], len(f.Overloads))[:len(f.Overloads)]
	f.Result.bind(result, overloads)
	for i := range f.Params {
		f.Params[i].bind(params[i], overloads)
	}
	if !f.admits(overloads) {
		return false
	}
	for i := range f.Params {
		if !f.Params[i].matches(params[i], overloads) {
			return false
		}
	}
	return f.Result.matches(result, overloads)
}

func (f *Form) admits(overloads []*ir.Type) bool {
	for i := range f.Overloads {
		if !f.Overloads[i].Admits(overloads[i]) {
			return false
		}
	}
	return true
}

// Spell writes the types of the result and the parameters, for some overloads or, for nil, in terms of their letters.
// It is false if the overloads do not suit the form.
func (f *Form) Spell(overloads []*ir.Type) (result string, params []string, ok bool) {
	if overloads != nil && (len(overloads) != len(f.Overloads) || !f.admits(overloads)) {
		return "", nil, false
	}
	for i := range f.Params {
		params = append(params, f.Params[i].Spell(overloads))
	}
	result = f.Result.Spell(overloads)
	return result, params, result != "" && !slices.Contains(params, "")
}

// Legend says what the letters of the overloads stand for, as in "T is any vector". It is "" if there are none.
func (f *Form) Legend() string {
	meanings := make([]string, len(f.Overloads))
	for i := range meanings {
		meanings[i] = letter(i) + " is " + f.Overloads[i].meaning()
	}
	if last := len(meanings) - 1; last > 0 {
		return strings.Join(meanings[:last], ", ") + " and " + meanings[last]
	}
	return strings.Join(meanings, "")
}

// String is such as "T (T, i1), where T is an integer type or vector".
func (f *Form) String() string {
	result, params, _ := f.Spell(nil)
	if f.Variadic {
		params = append(params, "...")
	}
	text := result + " (" + strings.Join(params, ", ") + ")"
	if len(f.Overloads) > 0 {
		text += ", where " + f.Legend()
	}
	return text
}
