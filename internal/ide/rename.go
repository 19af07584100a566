package ide

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/llegal/llegal/fixes"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/engine/history"
	"github.com/llegal/llegal/ir"
)

// PrepareRename finds the name at an offset, without its sigil, or says why it cannot be renamed.
func (v View) PrepareRename(offset int) (Range, string, error) {
	if name, found := v.checkNameAt(offset); found {
		return v.rangeOf(name.at), name.at.Text(), name.checkRenamable(v.doc.Test())
	}
	s, t := v.symbolAt(offset)
	if err := v.checkRenamable(s); err != nil {
		return Range{}, "", err
	}
	return v.rangeOf(t.Span), s.name, nil
}

var errPatch = errors.New("this section of the dump is a patch, whose two sides an edit would set at odds")

func (v View) isPatch(m *ir.Module) bool { return history.IsPatch(v.file, m) }

func (v View) checkRenamable(s symbol) error {
	if s.space == noSpace {
		return errors.New("there is no name here to rename")
	}
	switch name, _ := s.definition(); {
	case v.isPatch(s.module):
		return errPatch
	case (s.space == globalSpace || s.space == namedNodeSpace) && strings.HasPrefix(ir.Unquote(s.name), "llvm."):
		return fmt.Errorf("%s means something to LLVM by its name, so it cannot be renamed", s)
	case s.space == globalSpace && strings.HasPrefix(s.name, "dx.op."):
		return fmt.Errorf("%s is a DXIL operation, which the validator knows by its name, so it cannot be renamed", s)
	case s.space == localSpace && isNumber(s.name) && s.fn.Incomplete:
		return fmt.Errorf("naming %s renumbers %s, so its syntax errors must be mended first", s, s.fn)
	case name.Valid() && s.module.Parent != nil && !slices.Contains(s.module.Chunks(), name.Chunk):
		return fmt.Errorf("%s is defined in another section of the dump", s)
	}
	return nil
}

func isNumber(name string) bool { return name != "" && strings.Trim(name, "0123456789") == "" }

// Rename gives the edits that rename what is at an offset. The new name may have its sigil, and is quoted if it must be.
func (v View) Rename(offset int, newName string) ([]ir.Edit, error) {
	if name, found := v.checkNameAt(offset); found {
		return v.renameCheckName(name, newName)
	}
	s, _ := v.symbolAt(offset)
	if err := v.checkRenamable(s); err != nil {
		return nil, err
	}
	renamed := s
	var err error
	renamed.name, err = s.readName(newName)
	if err != nil || renamed == s {
		return nil, err
	}
	if clash, _ := renamed.definition(); clash.Valid() {
		return nil, fmt.Errorf("%s is already defined, on line %d", renamed, v.lineOf(clash))
	} else if uses := renamed.tokensIn(s.module.Chunks()); len(uses) > 0 {
		return nil, fmt.Errorf("%s is already used, on line %d", renamed, v.lineOf(uses[0].Span))
	}
	var edits []ir.Edit
	if s.space == localSpace {
		edits, err = v.renameLocal(s, renamed.name)
	} else {
		edits = slices.Concat(v.respell(s, renamed.name), v.keepComdats(s, renamed.name), v.closeGap(s))
	}
	if err != nil {
		return nil, err
	}
	return sorted(v.followInChecks(s, renamed.name, edits)), nil
}

// sorted puts edits in text order, in place.
func sorted(edits []ir.Edit) []ir.Edit {
	slices.SortFunc(edits, func(a, b ir.Edit) int { return a.Start - b.Start })
	return edits
}

// overlapsAny takes edits that are in order.
func overlapsAny(edits []ir.Edit, e ir.Edit) bool {
	i, _ := slices.BinarySearchFunc(edits, e.Start+1, func(other ir.Edit, at int) int { return other.End - at })
	return i < len(edits) && edits[i].Start < e.End
}

// readName turns what the user typed into a canonical name in the symbol's space.
func (s symbol) readName(typed string) (string, error) {
	name := strings.TrimPrefix(strings.TrimSpace(typed), sigils[s.space])
	if s.space == localSpace && s.fn.Lookup(s.name).Block().Valid() {
		name = strings.TrimSuffix(name, ":")
	}
	quoted := len(name) >= 2 && name[0] == '"' && name[len(name)-1] == '"'
	raw := name
	if quoted {
		raw = ir.Unquote(name)
	}
	switch {
	case name != "" && strings.Contains("%@!#", name[:1]):
		return "", fmt.Errorf("%s keeps its %s, so its new name cannot start with %s; write the name in quotes to have that in it", s, sigils[s.space], name[:1])
	case s.space == nodeSpace || s.space == groupSpace:
		n, err := strconv.ParseUint(name, 10, 31)
		if err != nil {
			return "", fmt.Errorf("%s can only be given another number", s)
		}
		return strconv.FormatUint(n, 10), nil
	case name == s.name:
		return name, nil
	case raw == "" || strings.Contains(raw, "\x00"):
		return "", errors.New("a name cannot be empty or hold a NUL")
	case isNumber(name):
		return "", fmt.Errorf(`numbers are given in order and cannot be chosen; write "%s" in quotes to use it as a name`, name)
	case s.space == globalSpace && strings.HasPrefix(raw, "llvm."):
		return "", errors.New("names that start with llvm. are reserved")
	case s.space == globalSpace && strings.HasPrefix(raw, "dx.op."):
		return "", errors.New("names that start with dx.op. are reserved for DXIL's operations")
	case s.space == namedNodeSpace && ir.QuoteName(raw) != raw:
		return "", fmt.Errorf("%s cannot name metadata, which takes no quotes", printable.Line(name))
	}
	return ir.QuoteName(raw), nil
}

func (v View) edit(span ir.Span, text string) ir.Edit {
	r := v.rangeOf(span)
	return ir.Edit{Start: r.Start, End: r.End, Text: text}
}

func (v View) respell(s symbol, name string) (edits []ir.Edit) {
	for _, t := range s.tokensIn(s.module.Chunks()) {
		if t.Kind == ir.TokenLabel {
			edits = append(edits, v.edit(t.Span, name+":"))
		} else {
			edits = append(edits, v.edit(t.Span, sigils[s.space]+name))
		}
	}
	return edits
}

// renameLocal leaves the work to the editor, which renumbers and mends comments, and adds the mentions on lines that
// could not be parsed.
func (v View) renameLocal(s symbol, name string) ([]ir.Edit, error) {
	local := s.fn.Lookup(s.name)
	if !local.Valid() {
		return v.respell(s, name), nil
	} else if isNumber(s.name) && !s.fn.Editable() {
		return nil, fmt.Errorf("%s has use-list orders, which are not renumbered", s.fn)
	}
	edits, err := v.write(s.module, func(e *fixes.Editor) { e.Rename(local, name) })
	written := edits[:len(edits):len(edits)]
	for _, e := range v.respell(s, name) {
		if !overlapsAny(written, e) {
			edits = append(edits, e)
		}
	}
	return edits, err
}

func (v View) write(module *ir.Module, apply func(*fixes.Editor)) ([]ir.Edit, error) {
	if v.isPatch(module) {
		return nil, errPatch
	}
	batch := fixes.NewBatch(v.file, module)
	if _, err := batch.Add(fixes.Fix{Apply: apply}); err != nil {
		return nil, err
	}
	return batch.Edits()
}

// keepComdats spells out a bare "comdat", which means the comdat that has its global's name.
func (v View) keepComdats(s symbol, name string) []ir.Edit {
	g := s.module.Global(s.name)
	if g == nil || s.space != globalSpace && s.space != comdatSpace {
		return nil
	}
	if _, span := g.Comdat(); span.Text() == "comdat" {
		if s.space == globalSpace {
			name = s.name
		}
		return []ir.Edit{v.edit(span, "comdat($"+name+")")}
	}
	return nil
}

// closeGap lowers the numbers above that of a global or type that gets a name.
func (v View) closeGap(s symbol) (edits []ir.Edit) {
	if !isNumber(s.name) || s.space != globalSpace && s.space != typeSpace {
		return nil
	}
	for _, c := range s.module.Chunks() {
		for t := range c.Span().Tokens() {
			if (t.Kind == ir.TokenGlobal || t.Kind == ir.TokenLocal && s.space == typeSpace) && isNumber(t.Name()) {
				if other := symbolOf(t, s.module); other.space == s.space && other.id() > s.id() {
					edits = append(edits, v.edit(t.Span, fmt.Sprint(sigils[s.space], other.id()-1)))
				}
			}
		}
	}
	return edits
}
