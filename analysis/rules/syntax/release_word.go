package syntax

import (
	"strconv"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/ir"
)

// words checks what leaves no node of its own: keywords, types as they are written, and metadata.
func (r *reader) words(c *ir.Chunk) {
	var before window
	var owners []ir.Token // the token before each open parenthesis
	for t := range c.Span().Tokens() {
		text := t.Text()
		switch t.Kind {
		case ir.TokenComment:
			if text[0] == '/' {
				r.use(construct.BlockComment, t.Span)
			}
			continue
		case ir.TokenPunct:
			if text == "(" {
				owners = append(owners, before[0])
				r.opens(&before)
			} else if text == ")" && len(owners) > 0 {
				owners = owners[:len(owners)-1]
			}
		case ir.TokenLabel:
			if len(owners) > 0 && owners[len(owners)-1].Kind == ir.TokenMetadataName {
				r.use(construct.Field(text, owners[len(owners)-1].Name()), t.Span)
			}
		case ir.TokenWord:
			r.word(t, &before)
		}
		r.argument(t, &before)
		before = window{t, before[0], before[1], before[2]}
	}
}

// A window holds the tokens before the current one, nearest first.
type window [4]ir.Token

var renamed = map[string]string{
	"singlethread": `syncscope("singlethread")`, "noduplicates": "nodeduplicate", "x86_64_win64cc": "win64cc",
}

func (r *reader) word(t ir.Token, before *window) {
	switch text := t.Text(); {
	case t.Class&(ir.AttributeWord|ir.ConventionWord|ir.FlagWord) != 0, text == construct.Splat: // judged with what they belong to
	case t.Class&ir.TypeWord != 0:
		r.typeWord(t, before)
	case text == "vscale":
		if before[1].Text() == "x" && before[3].Text() == "[" {
			r.use(construct.ScalableMember, t.Span)
		}
	case text == "inrange":
		if before[0].Text() == "," {
			r.inRange(construct.InRangeIndex, t.Span, t.Span)
		} else {
			r.inRange(construct.InRangeBounds, t.Span, withArguments(t.Span))
		}
	case !r.refuses(text):
	case renamed[text] != "":
		r.report(text, t.Span, replacement(t.Span, renamed[text]))
	default:
		r.use(text, t.Span)
	}
}

func (r *reader) inRange(name string, word, whole ir.Span) {
	if whole.Valid() && r.refuses(name) {
		r.report(name, word, removal(whole, "inrange"))
		return
	}
	r.use(name, word)
}

// withArguments extends a word through the next ")" of its line, and is not valid if there is none.
func withArguments(word ir.Span) ir.Span {
	rest := word.Through(word.Line())
	if closer := rest.Word(")"); closer.Valid() {
		return word.Through(closer)
	}
	return ir.Span{}
}

func (r *reader) typeWord(t ir.Token, before *window) {
	const maxIntBits = 1 << 23
	text := t.Text()
	width, err := strconv.Atoi(text[1:])
	switch {
	case text == construct.Ptr:
		r.opaquePointer(t.Span)
	case err != nil:
		r.use(text, t.Span)
		if text == "target" && before[0].Text() == "x" && before[2].Text() == "<" {
			r.use(construct.TargetTypeLanes, t.Span)
		}
	case text[0] == 'b':
		r.use(construct.ByteType, t.Span)
	case width > maxIntBits:
		r.use(construct.HugeInteger, t.Span)
	}
}

// opaquePointer gives a warning at most, because the releases that refuse ptr have a flag to read it.
func (r *reader) opaquePointer(span ir.Span) {
	name := construct.Ptr
	if r.reported[name] {
		return
	}
	r.reported[name] = true
	if !r.refuses(name) && r.refuses(construct.PtrAfterTyped) && startsTyped.Of(r.pass) {
		name = construct.PtrAfterTyped
	}
	if refusal, refused := reading.Refused(r.pass, name); refused {
		r.pass.Report(span, "without -opaque-pointers, %s", refusal).As(analysis.Warning)
	}
}

// startsTyped is true of a module whose first pointer is typed, from which LLVM 15 takes the dialect.
var startsTyped = &analysis.ModuleFact[bool]{
	Compute: func(pass *analysis.Pass) bool {
		for _, c := range pass.Module().Chunks() {
			for t := range c.Span().Tokens() {
				if text := t.Text(); text == "*" || text == "ptr" {
					return text == "*"
				}
			}
		}
		return false
	},
	Equal: func(a, b bool) bool { return a == b },
}

// opens checks what stands before an opening parenthesis.
func (r *reader) opens(before *window) {
	switch name := before[0]; {
	case name.Kind == ir.TokenMetadataName:
		r.use(name.Name(), name.Span)
	case name.Text() == "target":
		r.use(construct.TargetType, name.Span)
	}
}

// argument checks a value by the keyword or the field before it.
func (r *reader) argument(t ir.Token, before *window) {
	switch key := before[0].Text(); {
	case key == "align" && t.Text() == "0":
		r.use(construct.ZeroAlignment, before[0].Through(t.Span))
	case key == "(" && t.Kind == ir.TokenString && before[1].Text() == "addrspace":
		r.use(construct.NamedAddrSpace, t.Span)
	case (key == "size:" || key == "offset:") && (t.Kind == ir.TokenMetadataID || t.Kind == ir.TokenMetadataName):
		r.use(construct.ComputedSize, t.Span)
	}
}
