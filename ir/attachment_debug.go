package ir

import (
	"slices"
	"strings"
)

// AttachmentsBesideDebug are the instruction's attachments other than !dbg. It is cheap when there are none.
func (in Instr) AttachmentsBesideDebug() []Attachment {
	tail := in.tailSpan().Text()
	if strings.HasPrefix(tail, ", !dbg !") && strings.Count(tail, "!") == 2 {
		return nil
	}
	return slices.DeleteFunc(in.Attachments(), func(a Attachment) bool { return a.Kind == "dbg" })
}
