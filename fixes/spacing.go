package fixes

import (
	"strings"

	"github.com/llegal/llegal/ir"
)

// setApart adds the blanks that keep new text from joining a word that the old text touched, as in "ptr@g" or "=global".
func setApart(old ir.Span, text string) string {
	if text == "" || old.Start == old.End {
		return text
	}
	around := old.Chunk.Span().Text()
	joins := func(outside int, was, is byte) bool {
		return outside >= 0 && outside < len(around) && isWordByte(around[outside]) && !isWordByte(was) && isWordByte(is)
	}
	if joins(old.Start-1, around[old.Start], text[0]) {
		text = " " + text
	}
	if joins(old.End, around[old.End-1], text[len(text)-1]) {
		text += " "
	}
	return text
}

func isWordByte(c byte) bool {
	return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' || c >= '0' && c <= '9' || strings.IndexByte("-$._", c) >= 0
}
