package dxilmodule

import (
	"fmt"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// maxFields bounds the work on nodes that share long lists, which would otherwise be quadratic in the text.
const maxFields = 1 << 20

type decoder struct {
	*Module
	pass    *analysis.Pass
	nodes   map[uint32]ir.Metadata
	faulted map[ir.Span]bool
	lenient bool // while reading what the validator never sees
}

func decode(pass *analysis.Pass) *Module {
	d := &decoder{pass: pass, nodes: map[uint32]ir.Metadata{}, faulted: map[ir.Span]bool{}, Module: &Module{
		Stage: UnknownStage, byFunction: map[string]*Entry{}, byPatch: map[string]*Entry{}, byGlobal: map[string]*Resource{},
		byRegister: map[register]*Resource{},
	}}
	d.DXIL = version(d.single("dx.version", "DXIL version", 2, true))
	d.Validator = version(d.single("dx.valver", "validator version", 2, false))
	model := d.single("dx.shaderModel", "shader model", 3, true)
	d.StageName = model.text("kind")
	stage, known := moduleStages[d.StageName]
	if known {
		model.means(stage.String())
	}
	d.ShaderModel = version(model)
	if known && model.ok {
		d.Stage = stage
	}
	d.entries()
	d.typeAnnotations()
	d.payloadAnnotations()
	d.describeExtras()
	return d.Module
}

func (d *decoder) deref(m ir.Metadata) ir.Metadata {
	if m.Kind != ir.MetadataRef {
		return m
	}
	node, seen := d.nodes[m.ID]
	if !seen {
		node = d.pass.Deref(m)
		d.nodes[m.ID] = node
	}
	return node
}

// fault records one fault for each place, and one for all that is missing.
func (d *decoder) fault(span ir.Span, format string, args ...any) {
	if !d.faulted[span] && !d.lenient {
		d.faulted[span] = true
		d.Faults = append(d.Faults, Fault{span, fmt.Sprintf(format, args...)})
	}
}

// spend reports whether a list may be read further, and gives it up in silence if not.
func (d *decoder) spend(t *tuple) bool {
	t.ok = t.ok && len(d.Fields) < maxFields
	return t.ok
}

// named opens named metadata as one list, as LLVM does if it is defined twice.
func (d *decoder) named(name string, required bool) *tuple {
	definitions := d.pass.NamedMetadata(name)
	t := &tuple{d: d, what: "!" + name, ok: len(definitions) > 0}
	if !t.ok && required {
		d.fault(ir.Span{}, "the module has no !%s", name)
	}
	for _, definition := range definitions {
		list := definition.Decode()
		t.Span, t.Elements, t.ok = definition.Span, append(t.Elements, list.Elements...), t.ok && list.Kind == ir.MetadataTuple
	}
	return t
}

func (d *decoder) single(name, what string, length int, required bool) *tuple {
	t := d.named(name, required)
	if len(t.Elements) != 1 {
		t.fail(t.Span, "!%s lists %d nodes, but must list one", name, len(t.Elements))
	}
	if !t.ok {
		return t
	}
	return d.open(t.Elements[0], what, length)
}

func version(t *tuple) (v Version) {
	v.Major, v.Minor = int(t.number("major")), int(t.number("minor"))
	if !t.ok {
		return Version{}
	}
	v.Node = t.Node
	return v
}

func (d *decoder) entries() {
	all := d.named("dx.entryPoints", true)
	if n := len(all.Elements); n == 0 || n > 1 && d.Stage != Library && d.Stage != UnknownStage {
		all.fail(all.Span, "!dx.entryPoints lists %d entries, but a shader has one and a library at least one", n)
	}
	for class := range d.Resources {
		d.Resources[class].Broken = true
	}
	d.EntriesComplete = all.ok
	for i := 0; i < len(all.Elements) && all.ok; i++ {
		d.EntriesComplete = d.entry(d.open(all.Elements[i], "entry point", 5), i == 0) && d.EntriesComplete
	}
}

func (d *decoder) entry(t *tuple, first bool) bool {
	e := &Entry{Node: t.Node, Stage: d.Stage}
	e.Function, e.Name = t.value("function").GlobalName(), t.text("name")
	signatures, resources, properties := t.field("signatures"), t.field("resources"), t.field("properties")
	if !t.ok {
		return false
	}
	d.signatures(e, signatures)
	if first {
		d.resources(resources)
	}
	d.properties(e, properties)
	e.assignRoles()
	d.Entries = append(d.Entries, e)
	if e.Function != "" {
		d.byFunction[e.Function] = e
	}
	if patch := e.Tessellation.PatchConstantFunction; patch != "" && d.byPatch[patch] == nil {
		d.byPatch[patch] = e
	}
	return !e.TagsBroken
}
