package reference

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"github.com/llegal/llegal/internal/llvm/intrinsic"
	"github.com/llegal/llegal/ir"
)

// Each line of intrinsics.txt is "names(parameter names) | usual suffixes | text". The types come from LLVM's table.
//
//go:embed intrinsics.txt
var intrinsicTable string

// An IntrinsicNote is what is written here of a common intrinsic.
type IntrinsicNote struct {
	// Doc is Markdown.
	Doc              string
	params, suffixes []string
}

var intrinsicNotes = sync.OnceValue(func() map[string]IntrinsicNote {
	notes := map[string]IntrinsicNote{}
	for _, row := range rows(intrinsicTable) {
		names, params, _ := strings.Cut(strings.TrimSuffix(row[0], ")"), "(")
		for name := range strings.FieldsSeq(names) {
			notes["llvm."+name] = IntrinsicNote{row[2], strings.Fields(params), strings.Fields(row[1])}
		}
	}
	return notes
})

// NoteOn is empty for an intrinsic that is not a common one. The name has no suffix.
func NoteOn(name string) IntrinsicNote { return intrinsicNotes()[name] }

// A Header is that of one overload of an intrinsic.
type Header struct {
	// Name has no sigil.
	Name, Result string
	Params       []string
	Variadic     bool
	// Generic is true if letters stand for the overloads, so that it is not IR.
	Generic bool
}

// Declaration is the header as a line of IR.
func (h Header) Declaration() string {
	params := h.Params
	if h.Variadic {
		params = append(slices.Clip(params), "...")
	}
	return "declare " + h.Result + " @" + h.Name + "(" + strings.Join(params, ", ") + ")"
}

// HeaderOf is what a name stands for in a release. If its suffix does not give the overloads, letters stand for them.
func HeaderOf(known *intrinsic.Intrinsic, name string, major int) Header {
	form := known.Form(major)
	h, ok := header(known, &form, intrinsic.ReadSuffix(name[len(known.Name):]))
	if !ok {
		h, _ = header(known, &form, nil)
	}
	h.Name = name
	return h
}

func header(known *intrinsic.Intrinsic, form *intrinsic.Form, overloads []*ir.Type) (Header, bool) {
	result, params, ok := form.Spell(overloads)
	names := NoteOn(known.Name).params
	for i := range params {
		if form.Params[i].Immediate {
			params[i] += " immarg"
		}
		if len(names) == len(params) {
			params[i] += " %" + names[i]
		}
	}
	return Header{known.Name + intrinsic.Suffix(overloads...), result, params, form.Variadic, len(overloads) < len(form.Overloads)}, ok
}

// plainOverloads has a type of every class.
var plainOverloads = []*ir.Type{ir.I32, ir.Float, ir.Ptr, ir.VectorOf(4, ir.I32), ir.VectorOf(4, ir.Float), ir.VectorOf(4, ir.Ptr)}

// Overloads lists some headers of an intrinsic in a release: one that gives the wanted result, which may be nil, and
// the usual ones. If there are neither, it has one with plain types, or else a generic one.
func Overloads(known *intrinsic.Intrinsic, major int, wanted *ir.Type) (list []Header) {
	form := known.Form(major)
	add := func(overloads []*ir.Type) {
		if slices.Contains(overloads, nil) {
			return
		}
		h, ok := header(known, &form, overloads)
		if ok && !slices.ContainsFunc(list, func(other Header) bool { return other.Name == h.Name }) {
			list = append(list, h)
		}
	}
	plain := make([]*ir.Type, len(form.Overloads))
	for i := range plain {
		if class := form.Overloads[i]; !class.Admits(ir.TokenTy) { // one that takes any type often means a handle
			plain[i] = plainOverloads[slices.IndexFunc(plainOverloads, class.Admits)]
		}
	}
	if scalar := wanted.Scalar(); len(plain) > 0 && (scalar.IsNumber() || scalar.IsPointer() && scalar.Pointee() == nil) {
		add(append([]*ir.Type{wanted}, plain[1:]...))
		list = slices.DeleteFunc(list, func(h Header) bool { return h.Result != wanted.String() })
	}
	for _, suffix := range NoteOn(known.Name).suffixes {
		add(intrinsic.ReadSuffix(suffix))
	}
	if len(list) == 0 {
		add(plain)
	}
	if len(list) == 0 {
		add(nil)
	}
	return list
}
