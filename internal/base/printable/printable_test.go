package printable_test

import (
	"testing"

	"github.com/llegal/llegal/internal/base/printable"
)

func TestTextStaysText(t *testing.T) {
	for _, c := range []struct{ got, wanted string }{
		{printable.Line("a\x1b[0m\n\xff\u009b\té"), "a\\1B[0m\\0A\\FF\\C2\\9B\té"},
		{printable.Line("12345678 ~ ~ ~ ~1234567\x7f1234567\x1f"), `12345678 ~ ~ ~ ~1234567\7F1234567\1F`},
		{printable.Short("aé", 2), "a..."},
		{printable.Markdown("[a](b) <i>*c*"), `\[a\]\(b\) \<i\>\*c\*`},
		{printable.Code("a``b"), "``` a``b ```"},
		{printable.CodeBlock("```\r\nx\n"), "````llvm\n```\nx\n````"},
		{printable.PlainText("# T\n\n**a** " + printable.Code("i8** `") + " " + printable.Markdown(`*\`) + "\n" + printable.CodeBlock("```\n  **\\")), "T\n\na i8** ` *\\\n```\n  **\\"},
	} {
		if c.got != c.wanted {
			t.Errorf("got %q, not %q", c.got, c.wanted)
		}
	}
}

// TestLineSeesEveryByte moves a byte through the words that Line reads eight bytes at a time.
func TestLineSeesEveryByte(t *testing.T) {
	const around = "~ ~ ~ ~ ~ ~ ~ ~ ~ ~"
	for c := range 256 {
		for at := range len(around) {
			odd := string([]byte{byte(c)})
			if got, wanted := printable.Line(around[:at]+odd+around[at:]), around[:at]+printable.Line(odd)+around[at:]; got != wanted {
				t.Fatalf("%q, not %q", got, wanted)
			}
		}
	}
}
