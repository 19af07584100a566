package intrinsic

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/llegal/llegal/ir"
)

// A Pattern is a type in a signature. The tables write it as a word, and then its parts. "#" marks an immarg.
//
//	void, i32, half, p3     that type; a pointer is in that address space, and may have any pointee
//	@NAME                   target("NAME")
//	v4 T, nxv4 T            a vector, a scalable vector
//	struct2 T T             a struct
//	any:K int:K float:K     overload K, which the caller chooses: a scalar or a vector of that kind
//	scalar-ptr:K            the same with a shape, which is scalar or vector
//	pointers0:K             overload K: a vector of pointers, with the lanes of overload 0
//	same:K, element:K       overload K again; the type of its lanes
//	lanes:K T               T, with the lanes of overload K if that has any
//	part2:K                 overload K with half the lanes
//	wide:K, narrow:K        overload K with lanes of twice or half the width
//	split2:K, split4:K      overload K with each lane cut into so many
//	bits:K                  overload K with integers for lanes
type Pattern struct {
	// Immediate marks a parameter that takes only a literal.
	Immediate bool

	word     string // without its numbers
	number   uint64
	overload int      // -1 if it mentions none
	fixed    *ir.Type // if the word is a type by itself
	parts    []Pattern
}

var namedTypes = []*ir.Type{
	ir.Void, ir.TokenTy, ir.MetadataTy, ir.Half, ir.BFloat, ir.Float, ir.Double, ir.FP128, ir.PPCFP128, ir.X86MMX, ir.X86AMX,
}

// readPattern takes one from the start of words.
func readPattern(words []string) (p Pattern, rest []string) {
	word, immediate := strings.CutPrefix(words[0], "#")
	p, rest = Pattern{Immediate: immediate, word: word, overload: -1}, words[1:]
	for _, t := range namedTypes {
		if t.String() == word {
			p.fixed = t
		}
	}
	if p.fixed != nil || word[0] == '@' {
		return p, rest
	}
	word, overload, mentionsOverload := strings.Cut(word, ":")
	if mentionsOverload {
		p.overload, _ = strconv.Atoi(overload)
	}
	p.word = strings.TrimRight(word, "0123456789")
	p.number, _ = strconv.ParseUint(word[len(p.word):], 10, 64)
	switch p.word {
	case "i":
		p.fixed = ir.Int(int(p.number))
	case "p":
		p.fixed = ir.PointerTo(nil, int(p.number))
	case "v", "nxv", "lanes":
		p.parts = make([]Pattern, 1)
	case "struct":
		p.parts = make([]Pattern, p.number)
	}
	for i := range p.parts {
		p.parts[i], rest = readPattern(rest)
	}
	return p, rest
}

// class is what a pattern that introduces an overload asks of it. kind is "" for any other pattern.
func (p *Pattern) class() (form, kind string) {
	if p.overload < 0 {
		return "", ""
	}
	switch p.word {
	case "any", "int", "float", "ptr":
		return "", p.word
	case "pointers":
		return "vector", "ptr"
	}
	form, kind, _ = strings.Cut(p.word, "-")
	return form, kind
}

// Admits reports whether a type is of the class of one of [Form.Overloads].
func (p *Pattern) Admits(t *ir.Type) bool {
	form, kind := p.class()
	if form != "" && t.IsVector() != (form == "vector") {
		return false
	}
	scalar := t.Scalar()
	return kind == "any" || kind == "int" && scalar.IsInt() || kind == "float" && scalar.IsFloat() || kind == "ptr" && scalar.IsPointer()
}

// bind notes the overloads that a type chooses.
func (p *Pattern) bind(t *ir.Type, overloads []*ir.Type) {
	if _, kind := p.class(); kind != "" {
		overloads[p.overload] = t
	}
	for i := range p.parts {
		if p.word == "struct" {
			p.parts[i].bind(t.Member(uint64(i)), overloads)
		} else {
			p.parts[i].bind(t.Scalar(), overloads)
		}
	}
}

// A shape is a type, taken apart if it is a vector. Its scalar is nil if there is no such type.
type shape struct {
	lanes    uint64
	scalable bool
	scalar   *ir.Type
}

func shapeOf(t *ir.Type) shape {
	s := shape{scalar: t.Scalar()}
	if t.IsVector() {
		s.lanes, s.scalable = t.Len(), t.IsScalable()
	}
	if s.scalar.IsPointer() {
		s.scalar = ir.PointerTo(nil, s.scalar.AddrSpace())
	}
	return s
}

func (s shape) String() string {
	switch {
	case s.scalable:
		return fmt.Sprintf("<vscale x %d x %s>", s.lanes, s.scalar)
	case s.lanes > 0:
		return fmt.Sprintf("<%d x %s>", s.lanes, s.scalar)
	}
	return s.scalar.String()
}

// shape is what a pattern other than a struct or a target type stands for.
func (p *Pattern) shape(overloads []*ir.Type) shape {
	if p.overload < 0 && p.parts == nil {
		return shape{scalar: p.fixed}
	}
	if p.overload < 0 {
		return shape{p.number, p.word == "nxv", p.parts[0].shape(overloads).scalar}
	}
	s := shapeOf(overloads[p.overload])
	switch p.word {
	case "element":
		if s.lanes > 0 {
			return shape{scalar: s.scalar}
		}
		return shape{}
	case "lanes":
		s.scalar = p.parts[0].shape(overloads).scalar
	case "pointers":
		lanes := shapeOf(overloads[p.number])
		s.lanes, s.scalable = lanes.lanes, lanes.scalable
	case "part":
		if s.lanes == 0 || s.lanes%p.number != 0 {
			return shape{}
		}
		s.lanes /= p.number
	case "wide":
		s.scalar = resized(s.scalar, 2*s.scalar.Bits())
	case "narrow":
		s.scalar = resized(s.scalar, s.scalar.Bits()/2)
	case "split":
		s.lanes, s.scalar = s.lanes*p.number, resized(s.scalar, s.scalar.Bits()/int(p.number))
	case "bits":
		s.scalar = resized(ir.I1, s.scalar.Bits())
	}
	return s
}

func resized(like *ir.Type, bits int) *ir.Type {
	if like.IsInt() && bits > 0 {
		return ir.Int(bits)
	}
	return map[int]*ir.Type{16: ir.Half, 32: ir.Float, 64: ir.Double}[bits]
}

func (p *Pattern) matches(t *ir.Type, overloads []*ir.Type) bool {
	if name, isTarget := strings.CutPrefix(p.word, "@"); isTarget {
		return t.Kind() == ir.TargetType && t.Name() == name
	}
	if p.word != "struct" {
		return p.shape(overloads) == shapeOf(t)
	}
	if !t.IsStruct() || len(t.Fields()) != len(p.parts) {
		return false
	}
	for i, field := range t.Fields() {
		if !p.parts[i].matches(field, overloads) {
			return false
		}
	}
	return true
}

// Spell writes the type for some overloads, or for nil in terms of their letters. It is "" if there is no such type.
func (p *Pattern) Spell(overloads []*ir.Type) string {
	parts := make([]string, len(p.parts))
	for i := range parts {
		parts[i] = p.parts[i].Spell(overloads)
		if parts[i] == "" {
			return ""
		}
	}
	switch {
	case p.word[0] == '@':
		return fmt.Sprintf("target(%q)", p.word[1:])
	case p.word == "struct":
		return "{ " + strings.Join(parts, ", ") + " }"
	case overloads == nil && p.overload >= 0:
		return p.describe(parts)
	case p.word == "v":
		return fmt.Sprintf("<%d x %s>", p.number, parts[0])
	case p.word == "nxv":
		return fmt.Sprintf("<vscale x %d x %s>", p.number, parts[0])
	}
	if s := p.shape(overloads); s.scalar != nil {
		return s.String()
	}
	return ""
}

func letter(overload int) string {
	if letters := "TUVWXYZ"; overload < len(letters) {
		return letters[overload : overload+1]
	}
	return fmt.Sprint("T", overload)
}

func (p *Pattern) describe(parts []string) string {
	name := letter(p.overload)
	switch p.word {
	case "lanes":
		return parts[0] + " for each lane of " + name
	case "element":
		return "a lane of " + name
	case "part":
		return fmt.Sprintf("1/%d of the lanes of %s", p.number, name)
	case "wide":
		return name + " at twice the width"
	case "narrow":
		return name + " at half the width"
	case "split":
		return fmt.Sprintf("%s with each lane cut in %d", name, p.number)
	case "bits":
		return name + " as integers"
	}
	return name
}

// meaning says what an overload may be.
func (p *Pattern) meaning() string {
	form, kind := p.class()
	if p.word == "pointers" {
		return "a pointer for each lane of " + letter(int(p.number))
	}
	adjective := map[string]string{"any": "any", "int": "an integer", "float": "a floating-point", "ptr": "a pointer"}[kind]
	switch {
	case form == "vector":
		return adjective + " vector"
	case form == "scalar" && kind == "any":
		return "any scalar"
	case form == "scalar" || kind == "any":
		return adjective + " type"
	}
	return adjective + " type or vector"
}
