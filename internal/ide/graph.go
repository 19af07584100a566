package ide

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/ir"
)

// A Graph is the control flow of one function. Its strings hold no control characters.
type Graph struct {
	Function string
	Nodes    []Node
	Edges    []Edge
}

// A Node is a block.
type Node struct {
	Name  string
	Range Range
	// Lines are its instructions. A long block keeps its first ones, its last, and those with findings.
	Lines []string
	// Rows says more about each of Lines.
	Rows []Row
	// Findings are the messages of those in the block, and Severity is that of the worst, or "".
	Findings []string
	Severity string
}

// An Edge joins two nodes by their positions.
type Edge struct {
	From  int    `json:"from"`
	To    int    `json:"to"`
	Label string `json:"label"`
}

const (
	findingsPerNode = 10
	longestLine     = 56
)

// GraphAt is the graph of the function at an offset, or else of the only one in that module.
func (v View) GraphAt(offset int) (Graph, bool) {
	if f := v.cursorAt(offset).function(); f != nil {
		return v.Graph(f), true
	}
	if _, module := v.file.At(offset); module != nil && len(module.Functions()) == 1 {
		return v.Graph(module.Functions()[0]), true
	}
	return Graph{}, false
}

// Graph is the graph of a function.
func (v View) Graph(f *ir.Function) Graph {
	g := Graph{Function: printable.Short(f.String(), longestName)}
	if f.Headless {
		g.Function = "(fragment)"
	}
	findings := v.doc.Check().Findings
	for b := range f.Blocks() {
		node := Node{Name: printable.Short(b.Local().Name(), longestLine), Range: v.rangeOf(b.Span())}
		findings = findingsFrom(findings, node.Range.Start)
		inside := findings[:len(findings)-len(findingsFrom(findings, node.Range.End))]
		node.Findings, node.Severity = describeFindings(inside)
		node.Lines, node.Rows = v.rowsOf(b, inside)
		g.Nodes, g.Edges = append(g.Nodes, node), append(g.Edges, edgesOf(b)...)
	}
	return g
}

// findingsFrom drops the sorted findings that start before an offset.
func findingsFrom(findings []engine.Finding, offset int) []engine.Finding {
	first, _ := slices.BinarySearchFunc(findings, offset, func(found engine.Finding, at int) int { return found.Start - at })
	return findings[first:]
}

func describeFindings(findings []engine.Finding) (messages []string, severity string) {
	worst := analysis.Action
	for _, found := range findings {
		worst = max(worst, found.Severity)
		severity = worst.String()
		if len(messages) < findingsPerNode {
			messages = append(messages, printable.Line(found.Text()))
		}
	}
	return messages, severity
}

// edgesOf gives one edge to each successor, with the labels of parallel ones joined.
func edgesOf(b ir.Block) (edges []Edge) {
	last, position := b.Last(), map[ir.Block]int{}
	for operand := range last.Operands() {
		to := operand.Block()
		if !to.Valid() || !last.Op().IsTerminator() {
			continue
		}
		label := edgeLabel(last, operand.Index())
		if i, parallel := position[to]; !parallel {
			position[to], edges = len(edges), append(edges, Edge{b.Index(), to.Index(), label})
		} else if !strings.HasSuffix(edges[i].Label, "...") && label != "" {
			edges[i].Label = printable.Short(edges[i].Label+", "+label, 20)
		}
	}
	return edges
}

func edgeLabel(terminator ir.Instr, operand int) string {
	switch op := terminator.Op(); {
	case op == ir.Br && operand > 0:
		return [...]string{1: "true", 2: "false"}[operand]
	case op == ir.Switch && operand == 1:
		return "default"
	case op == ir.Switch:
		return printable.Short(terminator.Operand(operand-1).Text(), 20)
	case op == ir.Invoke && operand == terminator.NumOperands()-1:
		return "unwind"
	}
	return ""
}

var dotEscaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;")

var dotColours = map[string]string{"error": "red3", "warning": "darkorange", "hint": "steelblue"}

// DOT writes the graph for Graphviz. Nodes are plain boxes, in whose labels only quotes, backslashes and entities
// mean anything.
func (g Graph) DOT() string {
	var b strings.Builder
	name := dotEscaper.Replace(g.Function)
	fmt.Fprintf(&b, "digraph \"%s\" {\n  label=\"%s\";\n  labelloc=t;\n  node [shape=box, fontname=monospace];\n", name, name)
	for i, node := range g.Nodes {
		fmt.Fprintf(&b, `  b%d [label="%s:\l`, i, dotEscaper.Replace(node.Name))
		for _, line := range node.Lines {
			fmt.Fprintf(&b, `  %s\l`, dotEscaper.Replace(line))
		}
		b.WriteByte('"')
		if node.Severity != "" {
			fmt.Fprintf(&b, ", color=%s, penwidth=2", dotColours[node.Severity])
		}
		b.WriteString("];\n")
	}
	for _, edge := range g.Edges {
		fmt.Fprintf(&b, "  b%d -> b%d", edge.From, edge.To)
		if edge.Label != "" {
			fmt.Fprintf(&b, ` [label="%s"]`, dotEscaper.Replace(edge.Label))
		}
		b.WriteString(";\n")
	}
	return b.String() + "}\n"
}
