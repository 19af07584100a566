package ir

import (
	"slices"
	"strings"
)

// An env is all that a chunk's parse knows of the rest of its module. It is built from the few pieces that define
// types or name the target. When one of those changes, every chunk is parsed again.
type env struct {
	sources []*piece
	typed   bool // pointers carry their pointee
	triple  string
	layout  string
	table   *typeTable
	named   map[string]*Type
	tooDeep map[*Type]bool

	// While the env is being built, a name that has no definition yet is taken for a struct.
	building bool
	defined  map[string]bool
}

func buildEnv(sources []*piece, typed bool) *env {
	e := &env{sources: sources, typed: typed, table: newTypeTable(1), named: map[string]*Type{}, defined: map[string]bool{}, building: true}
	var structs []*Type
	for _, source := range sources {
		for _, def := range parsePiece(source, e, false).types {
			structs = append(structs, def.Type)
		}
	}
	for name, t := range e.named {
		if !e.defined[name] {
			t.traits |= traitFaulty
			delete(e.named, name)
		}
	}
	e.building, e.defined = false, nil
	depths := map[*Type]int{}
	for _, t := range structs {
		e.measure(t, depths, 0)
	}
	return e
}

func (e *env) lookup(name string) *Type {
	t := e.named[name]
	switch {
	case t != nil:
		return t
	case !e.building:
		return e.table.namedStruct(name, traitUndefined)
	}
	t = e.table.namedStruct(name, 0)
	e.named[name] = t
	return t
}

// define gives a name its meaning while the env is being built; the first definition wins. Body is nil for "opaque".
func (e *env) define(name string, body *Type, broken bool) {
	if !e.building || e.defined[name] {
		return
	}
	e.defined[name] = true
	if body != nil && (!body.IsStruct() || body.name != "") {
		e.named[name] = body
	} else if t := e.lookup(name); body != nil {
		t.fields, t.traits = body.fields, body.traits&traitPacked
	} else if broken {
		t.traits |= traitFaulty
	}
}

// measure returns how deeply t nests by value. It empties each named struct that contains itself or nests too
// deeply, so that every later walk over types ends.
func (e *env) measure(t *Type, depths map[*Type]int, above int) int {
	const visiting = -1
	if t.IsArray() {
		return 1 + e.measure(t.elem, depths, above+1)
	} else if !t.IsStruct() {
		return 0
	}
	if depth, seen := depths[t]; depth == visiting && t.name != "" {
		t.fields, t.traits = nil, traitOpaque|traitRecursive
		return 0
	} else if seen && depth != visiting {
		return depth
	}
	depths[t] = visiting
	depth := MaxDepth + 1
	if above <= MaxDepth || t.name == "" {
		depth = 0
		for _, field := range t.fields {
			depth = max(depth, 1+e.measure(field, depths, above+1))
		}
	}
	if t.name != "" && depth > MaxDepth {
		if e.tooDeep == nil {
			e.tooDeep = map[*Type]bool{}
		}
		t.fields, t.traits, e.tooDeep[t], depth = nil, traitOpaque|traitFaulty, true, 0
	}
	if t.name != "" && !allSized(t.fields) {
		t.traits |= traitUnsized
	}
	if t.name != "" && slices.ContainsFunc(t.fields, holdsFaulty) {
		t.traits |= traitFaulty
	}
	if t.name != "" && slices.ContainsFunc(t.fields, (*Type).holdsSpecial) {
		t.traits |= traitHoldsSpecial
	}
	depths[t] = depth
	return depth
}

func holdsFaulty(t *Type) bool {
	for t.IsArray() {
		t = t.elem
	}
	return t.has(traitFaulty|traitUndefined) || t.IsStruct() && t.name == "" && slices.ContainsFunc(t.fields, holdsFaulty)
}

// addrSpace reads the program ('P'), alloca ('A') or global ('G') address space from the data layout.
func (e *env) addrSpace(letter byte) int {
	if strings.IndexByte(e.layout, letter) < 0 {
		return 0
	}
	for spec := range strings.SplitSeq(e.layout, "-") {
		if spec != "" && spec[0] == letter {
			n, _ := parseNumber(spec[1:])
			return int(n)
		}
	}
	return 0
}

func (e *env) pointerTo(pointee *Type, space int) *Type {
	switch {
	case e.typed && pointee == nil:
		return nil
	case e.typed:
		return PointerTo(pointee, space)
	case space == 0:
		return Ptr
	}
	return PointerTo(nil, space)
}

func (e *env) builtFrom(sources []*piece, typed bool) bool {
	return e != nil && e.typed == typed && slices.Equal(e.sources, sources)
}
