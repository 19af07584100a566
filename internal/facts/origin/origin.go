// Package origin finds the place in the source program that an instruction or a global was compiled from.
//
// It decodes debug info on each call, so it is for presenting a finding, and not for the rule that makes one.
package origin

import (
	"path"
	"strconv"
	"strings"

	"github.com/llegal/llegal/ir"
)

// A Location is a place in a source file. Its strings come from the buffer, and may hold any bytes.
type Location struct {
	// File is as the compiler was given it: absolute, or relative to Directory.
	Directory, File string
	// Line and Column count from 1. Column is 0 if it is not known.
	Line, Column int
	// Function is the source name of the function that holds the place, or "".
	Function string
}

// Path joins the directory and the file, unless the file is absolute on Unix or on Windows.
func (l Location) Path() string {
	hasDrive := len(l.File) > 2 && l.File[1] == ':' && (l.File[2] == '/' || l.File[2] == '\\')
	if l.Directory == "" || hasDrive || strings.HasPrefix(l.File, "/") || strings.HasPrefix(l.File, `\`) {
		return l.File
	}
	return path.Join(l.Directory, l.File)
}

// A Chain is a place, and then each call that it was inlined at, innermost first. It is empty if no line is known.
// Places with no line or no file are left out.
type Chain []Location

// At is the origin of what stands at an offset of the buffer, such as the start of a finding.
func At(file *ir.File, offset int) Chain {
	span, m := file.At(offset)
	if m == nil {
		return nil
	}
	if in := span.Chunk.InstrAt(span.Start); in.Valid() {
		return OfInstr(m, in)
	}
	if g := span.Chunk.GlobalAt(span.Start); g != nil && g.HeaderSpan().Contains(span) {
		return OfGlobal(m, g)
	}
	return nil
}

// MayBeKnown is false if nothing in a span's chunk has metadata, which is much faster to tell than that At finds none.
func MayBeKnown(span ir.Span) bool { return span.Chunk.Outline().Roles != 0 }

// OfInstr is the origin of an instruction of m, or of the one that holds a constant expression.
func OfInstr(m *ir.Module, in ir.Instr) Chain {
	if in.Op() == ir.DebugRecord {
		return OfNode(m, in.Operand(recordLocation(in)).Metadata())
	}
	a, _ := in.Holder().Attachment("dbg")
	return OfNode(m, a.Decode())
}

// recordLocation is the position of a debug record's location, which comes last.
func recordLocation(record ir.Instr) int { return record.NumOperands() - 1 }

// OfGlobal is the origin of a function or a variable of m.
func OfGlobal(m *ir.Module, g *ir.Global) Chain {
	a, _ := g.Attachment("dbg")
	return OfNode(m, a.Decode())
}

// OfNode is the place that a location, or another node with a line, describes. The node may be a reference.
func OfNode(m *ir.Module, node ir.Metadata) (chain Chain) {
	if expression := deref(m, node); expression.Text == "DIGlobalVariableExpression" {
		node = expression.Named("var")
	}
	for seen := (visits{}); node.Kind != ir.NoMetadata && seen.first(node); {
		node = deref(m, node)
		if place := locate(m, node); place.File != "" && place.Line > 0 {
			chain = append(chain, place)
		}
		node = node.Named("inlinedAt")
	}
	return chain
}

// locate follows a node's scopes outwards for its file and its function.
func locate(m *ir.Module, node ir.Metadata) (place Location) {
	place.Line, _ = strconv.Atoi(node.Named("line").Text)
	place.Column, _ = strconv.Atoi(node.Named("column").Text)
	for seen := (visits{}); node.Kind == ir.SpecializedMetadata; {
		if file := deref(m, node.Named("file")); place.File == "" && file.Text == "DIFile" {
			place.File, place.Directory = file.Named("filename").Text, file.Named("directory").Text
		}
		if node.Text == "DISubprogram" && place.Function == "" {
			place.Function = functionName(node)
		}
		scope := node.Named("scope")
		if place.File != "" && place.Function != "" || !seen.first(scope) {
			break
		}
		node = deref(m, scope)
	}
	return place
}

func functionName(subprogram ir.Metadata) string {
	if name := subprogram.Named("name").Text; name != "" {
		return name
	}
	return subprogram.Named("linkageName").Text
}

func deref(m *ir.Module, node ir.Metadata) ir.Metadata {
	if node.Kind == ir.MetadataRef {
		return m.Metadata(node.ID).Decode()
	}
	return node
}

// visits ends a walk that comes back to a node, or that is longer than any compiler's.
type visits map[uint32]bool

func (v visits) first(node ir.Metadata) bool {
	if node.Kind != ir.MetadataRef {
		return true
	}
	if v[node.ID] || len(v) >= ir.MaxDepth {
		return false
	}
	v[node.ID] = true
	return true
}
