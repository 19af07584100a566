package shader

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/ir"
)

// A NodeReporter gives a metadata node one finding, however many entries or instructions share it.
type NodeReporter struct {
	*analysis.Pass
	reported map[ir.Span]bool
}

// NewNodeReporter starts with no node reported.
func NewNodeReporter(pass *analysis.Pass) *NodeReporter {
	return &NodeReporter{pass, map[ir.Span]bool{}}
}

// Claim reports whether a span has no finding yet, and takes it that the caller gives it one.
func (r *NodeReporter) Claim(span ir.Span) bool {
	free := !r.reported[span]
	r.reported[span] = true
	return free
}

// Once reports a fault, unless it is "" or the span has one already.
func (r *NodeReporter) Once(span ir.Span, fault string) {
	if fault != "" && r.Claim(span) {
		r.Report(span, "%s", fault)
	}
}
