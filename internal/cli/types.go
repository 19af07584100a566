package cli

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"iter"

	"github.com/spf13/cobra"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/analysis/pointee"
	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/ir"
)

func (a *app) typesCommand() *cobra.Command {
	var flags inputFlags
	var format string
	command := &cobra.Command{
		Use:   "types PATH",
		Short: "List the deduced pointee type of each pointer",
		Args:  cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, paths []string) error {
			write := writeTypesText
			if format == "json" {
				write = writeTypesJSON
			} else if format != "text" {
				return fmt.Errorf("unknown format %q: expected text or json", format)
			}
			doc, err := a.openOne(paths[0], &flags)
			if err != nil {
				return err
			}
			out := bufio.NewWriter(a.stdout)
			write(out, pointerRows(doc))
			return out.Flush() // which also reports the first write that failed
		},
	}
	flags.register(command)
	command.Flags().StringVar(&format, "format", "text", "text or json")
	return command
}

// A pointerRow is one pointer in the output of types.
type pointerRow struct {
	Function string `json:"function"`
	Value    string `json:"value"`
	Line     int    `json:"line"`
	deductionRow
	StorageClass  string        `json:"storageClass,omitempty"`
	KernelArgType string        `json:"kernelArgType,omitempty"`
	DirectX       *deductionRow `json:"dxil,omitempty"`
}

type deductionRow struct {
	Pointee     string    `json:"pointee"`
	Default     bool      `json:"default,omitempty"`
	Reason      string    `json:"reason"`
	Chain       []stepRow `json:"chain,omitempty"`
	Disagreeing []stepRow `json:"disagreeing,omitempty"`
}

type stepRow struct {
	Text string `json:"text"`
	Line int    `json:"line"`
}

// A pointerLister turns the explanations of one file into rows.
type pointerLister struct {
	file  *ir.File
	yield func(pointerRow) bool
}

// pointerRows yields a document's pointers in text order. The addresses of functions are left out.
func pointerRows(doc *engine.Document) iter.Seq[pointerRow] {
	return func(yield func(pointerRow) bool) {
		l := pointerLister{doc.File(), yield}
		for _, module := range doc.File().Modules() {
			pass := doc.Pass(module)
			for _, chunk := range module.Chunks() {
				if !l.listChunk(pass, chunk) {
					return
				}
			}
		}
	}
}

func (l pointerLister) listChunk(pass *analysis.Pass, chunk *ir.Chunk) bool {
	for _, g := range chunk.Globals() {
		if !g.IsFunction() && !l.list("", g.String(), g.NameSpan(), pointee.ExplainGlobal(pass, g)) {
			return false
		}
	}
	for _, f := range chunk.Functions() {
		name := f.String()
		if !l.list(name, "return", f.NameSpan(), pointee.ExplainResult(pass, f)) {
			return false
		}
		for local := range f.Locals() {
			if local.Type().IsPointer() && !l.list(name, local.String(), local.NameSpan(), pointee.Explain(pass, local)) {
				return false
			}
		}
	}
	return true
}

func (l pointerLister) list(function, value string, at ir.Span, e pointee.Explanation) bool {
	if e.Type == nil {
		return true
	}
	row := pointerRow{function, value, l.line(at), l.deduction(e.Deduction), e.StorageClass, e.KernelArgType, nil}
	if e.DirectX != nil {
		row.DirectX = new(l.deduction(*e.DirectX))
	}
	return l.yield(row)
}

func (l pointerLister) deduction(d pointee.Deduction) deductionRow {
	return deductionRow{d.Type.String(), d.Default, d.Reason(l.line), l.steps(d.Chain), l.steps(d.Disagreeing)}
}

func (l pointerLister) steps(steps []pointee.Step) (rows []stepRow) {
	for _, step := range steps {
		rows = append(rows, stepRow{step.Text, l.line(step.Span)})
	}
	return rows
}

func (l pointerLister) line(span ir.Span) int {
	offset, _ := l.file.Offset(span)
	line, _ := l.file.Text().Position(offset)
	return line + 1
}

func writeTypesJSON(out io.Writer, rows iter.Seq[pointerRow]) {
	separator := "["
	for row := range rows {
		text, _ := json.Marshal(row) // strings and numbers always marshal
		if _, err := fmt.Fprintf(out, "%s%s", separator, text); err != nil {
			return
		}
		separator = ",\n "
	}
	if separator == "[" {
		_, _ = io.WriteString(out, separator)
	}
	_, _ = io.WriteString(out, "]\n")
}

func writeTypesText(out io.Writer, rows iter.Seq[pointerRow]) {
	say := func(format string, args ...any) {
		_, _ = fmt.Fprintln(out, printable.Line(fmt.Sprintf(format, args...)))
	}
	function := ""
	for row := range rows {
		indent := ""
		if row.Function != "" {
			indent = "  "
			if row.Function != function {
				say("%s", row.Function)
			}
		}
		function = row.Function
		class := ""
		if row.StorageClass != "" {
			class = " in " + row.StorageClass
		}
		say("%s%d: %s -> %s%s: %s", indent, row.Line, row.Value, row.Pointee, class, row.Reason)
		for _, step := range row.Disagreeing {
			say("%s    disagrees: %s on line %d", indent, step.Text, step.Line)
		}
		if row.KernelArgType != "" {
			say("%s    kernel_arg_type: %s", indent, row.KernelArgType)
		}
		if view := row.DirectX; view != nil {
			say("%s    DXIL back end: %s: %s", indent, view.Pointee, view.Reason)
			for _, step := range view.Disagreeing {
				say("%s        disagrees: %s on line %d", indent, step.Text, step.Line)
			}
		}
	}
}
