package dxilmodule

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/target"
	"github.com/llegal/llegal/ir"
)

// HighestMinor is the last minor version of the shader model 6, and of DXIL and the validator 1, that is known here.
const HighestMinor = 10

// A Module is the decoded !dx.* metadata. It must not be changed.
type Module struct {
	// Stage is the kind in !dx.shaderModel, and StageName its spelling there, such as "cs".
	Stage     Stage
	StageName string
	// DXIL, Validator and ShaderModel have no valid span if they are missing or malformed.
	DXIL, Validator, ShaderModel Version
	// Entries leaves out the malformed ones. In a library the first has no function, and holds the flags.
	Entries []*Entry
	// EntriesComplete is false if there may be an entry that is not in Entries.
	EntriesComplete bool
	// Resources are the records of each class, by id.
	Resources [classCount]List[Resource]
	// Faults are what is malformed, other than by a syntax error or an undefined node.
	Faults []Fault
	// Fields names each field that was read. A node with several roles is there once for each.
	Fields []Field

	byFunction map[string]*Entry
	byPatch    map[string]*Entry
	byGlobal   map[string]*Resource
	byRegister map[register]*Resource
}

// A Version is a major and a minor number, with the node that holds them.
type Version struct {
	target.Version
	Node
}

// A Node is a decoded tuple. Its Span covers the braces, and its Elements are the fields.
type Node struct {
	ir.Metadata
	// Use is the reference through which the node was reached.
	Use ir.Span
}

// A List is a list of records. If Broken, it is malformed and has no items, and rules that need it stay silent.
type List[T any] struct {
	Items  []*T
	Broken bool
}

// At is item i, or nil.
func (l List[T]) At(i uint64) *T {
	if i < uint64(len(l.Items)) {
		return l.Items[i]
	}
	return nil
}

// A Fault is a piece of malformed metadata. Its span is not valid if the fault is that something is missing.
type Fault struct {
	Span    ir.Span
	Message string
}

// A Field is one element of a tuple, with what it means.
type Field struct {
	Span ir.Span
	// Owner says what the tuple is, and Name what the field is. Meaning is the value's name, if it has one.
	Owner, Name, Meaning string
	// Plain marks a tag or an item of a list, whose role shows without a label.
	Plain bool
}

// Flags are the module's shader flags, which its first entry holds. They are unknown if an entry is malformed.
func (m *Module) Flags() (flags Flags, known bool) {
	if !m.EntriesComplete {
		return 0, false
	}
	return m.Entries[0].Flags, true
}

// StageOf is the stage that a function runs in: in a library its entry's, Hull for a patch-constant function, and
// else Library.
func (m *Module) StageOf(function string) Stage {
	switch entry := m.EntryOf(function); {
	case m.Stage != Library:
		return m.Stage
	case entry != nil:
		return entry.Stage
	case m.HullOf(function) != nil:
		return Hull
	case m.EntriesComplete:
		return Library
	}
	return UnknownStage
}

// EntryOf is the entry whose function has the canonical name, or nil.
func (m *Module) EntryOf(function string) *Entry { return m.byFunction[function] }

// HullOf is the first entry whose patch-constant function has the canonical name, or nil.
func (m *Module) HullOf(function string) *Entry { return m.byPatch[function] }

// ResourceOf is the record whose variable has the canonical name, or nil.
func (m *Module) ResourceOf(global string) *Resource { return m.byGlobal[global] }

// Of is the pass's module, decoded. A result that asked stands until metadata is edited.
func Of(pass *analysis.Pass) *Module { return decoded.Of(pass) }

var decoded = &analysis.ModuleFact[*Module]{Compute: decode}
