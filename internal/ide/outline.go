package ide

import (
	"cmp"
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/ir"
)

// An Item is an entry of the outline or of the call hierarchy.
type Item struct {
	Name, Detail string
	// Container is the pass or the part in which a search found it.
	Container        string
	Kind             Kind
	Range, NameRange Range
	Children         []Item
}

const (
	longestName = 300
	// maxFunctionsWithBlocks is where the outline and the folds stop listing blocks. Editors ask for both after every
	// pause in typing.
	maxFunctionsWithBlocks = 5000
	maxSearchResults       = 500
)

func (v View) item(kind Kind, name, detail string, whole, nameSpan ir.Span) Item {
	return Item{
		Name: printable.Short(name, longestName), Detail: printable.Short(detail, longestName), Kind: kind,
		Range: v.rangeOf(whole), NameRange: v.rangeOf(nameSpan),
	}
}

func (v View) globalItem(g *ir.Global) Item {
	kind, detail := Variable, ""
	if g.IsFunction() {
		kind = Function
	} else if g.Constant {
		kind = Constant
	}
	if g.ValueType != nil {
		detail = g.ValueType.String()
	}
	return v.item(kind, g.String(), detail, g.Span, g.NameSpan())
}

// Outline lists the entities with their blocks, under the parts of a split-file test or the passes of a dump.
func (v View) Outline() (items []Item) {
	withBlocks := v.listsBlocks()
	for _, m := range v.file.Modules() {
		var entities []Item
		if withBlocks || !m.Dump { // a large dump has every function many times over
			entities = v.entities(m, withBlocks, nil)
		}
		if m.Title == "" {
			items = append(items, entities...)
			continue
		}
		whole := v.moduleRange(m)
		items = append(items, Item{
			Name: sectionName(m), Kind: Section,
			Range: whole, NameRange: v.rangeOf(v.cursorAt(whole.Start).line), Children: entities,
		})
	}
	return items
}

func sectionName(m *ir.Module) string {
	return printable.Short(strings.TrimPrefix(m.Title, "IR Dump "), longestName)
}

func (v View) listsBlocks() bool {
	count := 0
	for _, m := range v.file.Modules() {
		count += len(m.Functions())
	}
	return count <= maxFunctionsWithBlocks
}

func (v View) moduleRange(m *ir.Module) Range {
	chunks := m.Chunks()
	last := chunks[len(chunks)-1].Span()
	last.End = len(strings.TrimRight(last.Text(), "\r\n"))
	return Range{v.rangeOf(chunks[0].Span()).Start, v.rangeOf(last).End}
}

// entities lists those whose name, without its sigil, is wanted. Nil wants all.
func (v View) entities(m *ir.Module, withBlocks bool, wanted func(name string) bool) (items []Item) {
	if wanted == nil {
		wanted = func(string) bool { return true }
	}
	for _, c := range m.Chunks() {
		first := len(items)
		for _, def := range c.TypeDefs() {
			if wanted(def.Name) {
				items = append(items, v.item(Type, "%"+def.Name, "", def.Span, def.NameSpan))
			}
		}
		for _, def := range c.NamedMetadata() {
			if wanted(def.Name) {
				items = append(items, v.item(Metadata, "!"+def.Name, "", def.Span, def.NameSpan))
			}
		}
		for _, g := range c.Globals() {
			if !wanted(g.Name) {
				continue
			}
			item := v.globalItem(g)
			if f := c.FunctionAt(g.Span.Start); withBlocks && f != nil && f.Global == g {
				item.Children = v.blockItems(f)
			}
			items = append(items, item)
		}
		for _, f := range c.Functions() {
			if f.Headless && withBlocks {
				items = append(items, v.blockItems(f)...)
			}
		}
		slices.SortFunc(items[first:], func(a, b Item) int { return a.Range.Start - b.Range.Start })
	}
	return items
}

func (v View) blockItems(f *ir.Function) (items []Item) {
	for b := range f.Blocks() {
		if f.NumBlocks() > 1 || !b.Local().Implicit() {
			items = append(items, v.item(Block, b.Local().Name(), "", b.Span(), b.Local().NameSpan()))
		}
	}
	return items
}

// Search finds the globals and types whose name holds the query's letters in order; those that hold it whole come first.
func (v View) Search(query string) []Item {
	query = strings.ToLower(strings.TrimLeft(query, "@%!"))
	var whole, scattered []Item
	wanted := func(name string) bool {
		name = strings.ToLower(name)
		return strings.Contains(name, query) || len(scattered) < maxSearchResults && holdsInOrder(name, query)
	}
	for _, m := range v.file.Modules() {
		for _, item := range v.entities(m, false, wanted) {
			item.Container = sectionName(m)
			if strings.Contains(strings.ToLower(item.Name), query) {
				whole = append(whole, item)
			} else if len(scattered) < maxSearchResults {
				scattered = append(scattered, item)
			}
		}
	}
	slices.SortStableFunc(whole, func(a, b Item) int { return cmp.Compare(len(a.Name), len(b.Name)) })
	found := append(whole, scattered...)
	return found[:min(len(found), maxSearchResults)]
}

func holdsInOrder(text, letters string) bool {
	for _, letter := range letters {
		_, rest, found := strings.Cut(text, string(letter))
		text = rest
		if !found {
			return false
		}
	}
	return true
}
