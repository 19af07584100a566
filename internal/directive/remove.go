package directive

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/ir"
)

// Without gives the edit that takes some arguments out of a directive. With its last one goes the directive and its
// remark, and the line if nothing else is on it. Another comment on that line stays.
func Without(file *ir.File, d Directive, gone []ir.Span) ir.Edit {
	var left []string
	for _, arg := range d.Args {
		if !slices.Contains(gone, arg) {
			left = append(left, arg.Text())
		}
	}
	if len(left) > 0 {
		list := d.Args[0].Through(d.Args[len(d.Args)-1])
		start, _ := file.Offset(list)
		return ir.Edit{Start: start, End: start + list.End - list.Start, Text: strings.Join(left, ", ")}
	}
	note, _ := file.Offset(d.Span)
	number, _ := file.Text().Position(note)
	lineStart, line := lineAt(file.Text(), number)
	start := max(0, note+opening.FindStringIndex(d.Span.Text())[0]-lineStart)
	end := min(len(line), note+len(d.Span.Text())-lineStart)
	if next := strings.IndexByte(line[end:], ';'); next >= 0 {
		return ir.Edit{Start: lineStart + start, End: lineStart + end + next}
	}
	code := strings.TrimRight(line[:start], " \t")
	if code != "" {
		return ir.Edit{Start: lineStart + len(code), End: lineStart + len(line)}
	}
	below, _ := file.Text().Line(number + 1)
	return ir.Edit{Start: lineStart, End: below}
}
