package ir

import (
	"strings"
	"testing"
)

func TestKeywordTableAgreesWithScanWord(t *testing.T) {
	texts := []string{"i1", "i8", "i16", "i32", "i64", "i7", "b8", "cc10", "u0x1"}
	for _, w := range words[1:] {
		texts = append(texts, w.text, w.text+":", w.text[:len(w.text)-1]+"_")
	}
	for _, text := range texts {
		for after := range 256 {
			src := text + string([]byte{byte(after)}) + "a: " + strings.Repeat(" ", spellingSize)
			fast, slow := lexer{src: src}, lexer{src: src}
			fastEnd, slowEnd := fast.scanKeyword(0), slow.scanWord(0)
			if field := fast.tok.field; field != 0 && field.String()+":" != src[:fastEnd] {
				t.Fatalf("%q is taken for the field %s", src, field)
			}
			if fast.tok.field = 0; fastEnd != slowEnd || fast.tok != slow.tok {
				t.Fatalf("%q gives %+v up to %d, and not %+v up to %d", src, fast.tok, fastEnd, slow.tok, slowEnd)
			}
		}
	}
}

func TestTokenHasItsNumberOnlyIfThatIsExact(t *testing.T) {
	for text, wanted := range map[string]uint32{"0": 1, "007": 8, "999999999": 1e9, "!12": 13, "4294967296": 0, "-1": 0, "1.5": 0, "12:": 0, "0x1": 0} {
		l := lexer{src: text}
		if l.next(); l.tok.number != wanted {
			t.Errorf("%s has %d, not %d", text, l.tok.number, wanted)
		}
	}
}
