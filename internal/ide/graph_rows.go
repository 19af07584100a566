package ide

import (
	"fmt"
	"strings"

	"github.com/llegal/llegal/internal/base/printable"
	"github.com/llegal/llegal/internal/engine"
	"github.com/llegal/llegal/ir"
)

// A Row is one line of a node: an instruction, or a run of them that is left out.
type Row struct {
	Range Range
	// Findings are the messages of those in the row, and Severity is that of the worst, or "".
	Findings []string
	Severity string
}

const (
	leadingRows    = 6
	flaggedPerNode = 24
	longestOperand = 20
)

// rowsOf takes the findings in the block.
func (v View) rowsOf(b ir.Block, findings []engine.Finding) (lines []string, rows []Row) {
	add := func(line string, first, last ir.Instr) {
		row := Row{Range: v.rangeOf(first.Span().Through(last.Span()))}
		row.Findings, row.Severity = describeFindings(findingsIn(findings, row.Range))
		lines, rows = append(lines, line), append(rows, row)
	}
	var hidden []ir.Instr
	flagged := 0
	for in := range b.Instrs() {
		if in.Op() == ir.DebugRecord && in != b.Last() {
			continue
		}
		isFlagged := flagged < flaggedPerNode && len(findingsIn(findings, v.rangeOf(in.Span()))) > 0
		if isFlagged {
			flagged++
		}
		if !isFlagged && len(rows) >= leadingRows && in != b.Last() {
			hidden = append(hidden, in)
			continue
		}
		if len(hidden) == 1 {
			add(lineFor(hidden[0]), hidden[0], hidden[0])
		} else if len(hidden) > 1 {
			add(fmt.Sprintf("... %d more", len(hidden)), hidden[0], hidden[len(hidden)-1])
		}
		hidden = hidden[:0]
		add(lineFor(in), in, in)
	}
	return lines, rows
}

func findingsIn(findings []engine.Finding, r Range) []engine.Finding {
	findings = findingsFrom(findings, r.Start)
	return findings[:len(findings)-len(findingsFrom(findings, r.End))]
}

// lineFor is an instruction as it is written if that fits, and otherwise its outline.
func lineFor(in ir.Instr) string {
	text := in.Span().Through(in.BodySpan()).Text()
	line := strings.Join(strings.Fields(text[:min(len(text), 4*longestLine)]), " ")
	if len(line) > longestLine && !in.Broken() && in.NumOperands() > 0 {
		line = outlineOf(in)
	}
	return printable.Short(line, longestLine)
}

// outlineOf leaves out flags, attributes and types, so that the operands fit.
func outlineOf(in ir.Instr) string {
	var operands []string
	add := func(text string) bool {
		operands = append(operands, text)
		return len(operands) < longestLine
	}
	short := func(operand ir.Operand) string { return printable.Short(operand.Text(), longestOperand) }
	head := strings.TrimSpace(in.Op().String() + " " + in.Predicate())
	if in.Local().Valid() {
		head = printable.Short(in.Local().String(), longestOperand) + " = " + head
	}
	switch {
	case in.Op().IsCall():
		for _, arg := range in.Args() {
			if !add(short(arg)) {
				break
			}
		}
		return fmt.Sprintf("%s %s(%s)", head, printable.Short(in.Callee().Text(), 2*longestOperand), strings.Join(operands, ", "))
	case in.Op() == ir.Switch: // its edges bear the cases
		add(short(in.Operand(0)))
	case in.Op() == ir.Phi:
		for value, block := range in.Incoming() {
			if !add("[" + short(value) + ", " + short(block) + "]") {
				break
			}
		}
	default:
		for operand := range in.Operands() {
			if !add(short(operand)) {
				break
			}
		}
	}
	return head + " " + strings.Join(operands, ", ")
}
