package dxilmodule

import "github.com/llegal/llegal/ir"

// No rule needs the values of the nodes that this file reads. They are read for their faults and their fields' names.

var (
	annotationKinds = enum("structs functions")
	fieldTags       = Enum{
		2: "matrix", "cbuffer offset", "semantic", "interpolation", "name", "component type", "precise", "is used",
		"resource properties", "bit fields", "bit width", "vector size",
	}
	orientations = enum("- row_major column_major")
	qualifiers   = enum("in out inout InputPatch OutputPatch OutStream0 OutStream1 OutStream2 OutStream3 InputPrimitive " +
		"OutIndices OutVertices OutPrimitives InPayload NodeIO")
	payloadAccesses = Enum{
		"read(caller)", "write(caller)", 4: "read(closesthit)", "write(closesthit)", 8: "read(miss)", "write(miss)",
		12: "read(anyhit)", "write(anyhit)",
	}
)

// eachNamed reads the nodes that named metadata lists, if it is there.
func (d *decoder) eachNamed(name, what string, read func(*tuple)) {
	d.named(name, false).each(what, func(m ir.Metadata) bool {
		read(d.open(m, what, anyLength))
		return true
	})
}

func (d *decoder) typeAnnotations() {
	d.eachNamed("dx.typeAnnotations", "list of type annotations", func(t *tuple) {
		kind := t.enum("kind", annotationKinds)
		if kind > 1 {
			t.fail(t.At(0).Span, "type annotations are of kind 0 (structs) or 1 (functions), not %d", kind)
		}
		for t.more() && d.spend(t) {
			if kind == 0 {
				t.value("struct")
				t.child("struct annotation", anyLength, readStructAnnotation)
			} else {
				t.value("function")
				t.child("function annotation", anyLength, readFunctionAnnotation)
			}
		}
	})
}

func readStructAnnotation(t *tuple) {
	t.number("cbuffer size")
	for t.more() && t.d.spend(t) {
		tag, _ := t.d.deref(t.At(t.next)).At(0).Value.Uint()
		isLast := t.next == len(t.Elements)-1
		if isLast && tag == 0 {
			t.field("template arguments")
		} else {
			t.tagged("field", "field annotation", fieldTags, readFieldTag)
		}
	}
}

func readFunctionAnnotation(t *tuple) {
	for name := "result"; t.more() && t.d.spend(t); name = "parameter" {
		t.child(name, 3, func(t *tuple) {
			t.enum("qualifier", qualifiers)
			t.tagged("annotation", "field annotation", fieldTags, readFieldTag)
			t.field("semantic indices")
		})
	}
}

func readFieldTag(t *tuple, _ uint32, name string) {
	switch name {
	case "matrix":
		t.child(name, 3, func(t *tuple) {
			t.number("rows")
			t.number("columns")
			t.enum("orientation", orientations)
		})
	case "semantic", "name":
		t.text(name)
	case "interpolation":
		t.enum(name, interpolations)
	case "component type":
		t.enum(name, componentTypes)
	case "resource properties", "bit fields":
		t.field(name)
	default:
		t.number(name)
	}
}

func (d *decoder) payloadAnnotations() {
	readAccess := func(t *tuple, _ uint32, name string) { t.means(payloadAccesses.Bits(t.wide(name))) }
	d.eachNamed("dx.dxrPayloadAnnotations", "list of payload annotations", func(t *tuple) {
		kind := t.enum("kind", annotationKinds[:1])
		if kind != 0 {
			t.fail(t.At(0).Span, "payload annotations are of kind 0, not %d", kind)
		}
		for t.more() && d.spend(t) {
			t.value("struct")
			t.child("payload annotation", anyLength, func(t *tuple) {
				for t.more() && d.spend(t) {
					t.tagged("field", "payload field annotation", Enum{"access"}, readAccess)
				}
			})
		}
	})
}

// describeExtras names the fields of nodes whose shape is not checked.
func (d *decoder) describeExtras() {
	d.lenient = true
	for _, extra := range []struct {
		name, what string
		fields     []string
	}{
		{"dx.viewIdState", "view ID state", []string{"input and output counts, then which inputs affect which outputs"}},
		{"dx.targetTypes", "matrix type", []string{"type", "component type", "rows", "columns", "use", "scope"}},
		{"dx.source.contents", "source file", []string{"file name", "text"}},
		{"dx.source.mainFileName", "main source file", []string{"file name"}},
		{"dx.rootSignature", "root signature", []string{"serialized root signature"}},
	} {
		d.eachNamed(extra.name, extra.what, func(t *tuple) {
			for _, name := range extra.fields {
				if t.more() {
					t.field(name)
					if len(extra.fields) == 1 {
						t.plain()
					}
				}
			}
		})
	}
}
