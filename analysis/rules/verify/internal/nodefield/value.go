package nodefield

import (
	"math/big"
	"slices"
	"strings"
	"sync"

	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/internal/llvm/construct"
	"github.com/llegal/llegal/internal/llvm/release"
	"github.com/llegal/llegal/ir"
)

func valueFaults(pass *analysis.Pass, spec *mdnode.Spec, slot mdnode.Slot, node ir.Metadata, i int) []fault {
	value, subject := node.At(i), "'"+spec.Name+"'"
	switch {
	case slot.Form == mdnode.Null && spec.Takes(mdnode.Ref) && !spec.Takes(mdnode.Null):
		return []fault{faultf(metadata.ElementSpan(node, i), "%s of !%s cannot be null", subject, node.Text)}
	case !spec.Takes(slot.Form):
		return []fault{faultf(metadata.ElementSpan(node, i), "%s takes %s, not %s", subject, spec.Wants, formNames[slot.Form])}
	case spec.NotEmpty && value.Text == "":
		return []fault{faultf(metadata.ElementSpan(node, i), "%s of !%s cannot be empty", subject, node.Text)}
	case value.Kind != ir.MetadataLiteral || slot.Form == mdnode.Bool:
		return nil
	}
	return literalFaults(pass, subject, spec.Type, value.Span)
}

var formNames = [...]string{
	mdnode.Null: "null", mdnode.Ref: "a node", mdnode.Inline: "a node", mdnode.String: "a string that starts with '!'",
	mdnode.Integer: "a constant with a type", mdnode.Typed: "a constant with a type", mdnode.Quoted: "a plain string",
	mdnode.Number: "a number", mdnode.LongNumber: "a number", mdnode.Bool: "a boolean", mdnode.Enum: "an enumerator",
	mdnode.Word: "a word", mdnode.List: "a list in braces",
}

// literalFaults checks a number, an enumerator, or flags.
func literalFaults(pass *analysis.Pass, subject string, t *mdnode.Type, literal ir.Span) []fault {
	for token := range literal.Tokens() {
		var found []fault
		switch {
		case token.Kind == ir.TokenInt:
			found = numberFaults(subject, t, token.Span)
		case token.Kind == ir.TokenWord:
			found = wordFaults(pass, subject, t, token.Span)
		case token.Kind == ir.TokenPunct && !t.Family.Combines():
			found = []fault{faultf(literal, "%s takes one value, and only flags can be joined with '|'", subject)}
		}
		if found != nil {
			return found
		}
	}
	return nil
}

func numberFaults(subject string, t *mdnode.Type, number ir.Span) []fault {
	text := number.Text()
	n, signed := metadata.ParseNumber(text), text[0] == '-' || text[0] == 's'
	switch {
	case t.AnyNumber:
		return nil
	case !t.Takes(mdnode.Number):
		return []fault{faultf(number, "%s takes %s, not a number", subject, t.Wants)}
	case signed && t.Min == 0, n.Cmp(big.NewInt(t.Min)) < 0, n.Cmp(new(big.Int).SetUint64(t.Max)) > 0:
		return []fault{faultf(number, "%s must be from %d to %d", subject, t.Min, t.Max)}
	}
	return nil
}

func wordFaults(pass *analysis.Pass, subject string, t *mdnode.Type, word ir.Span) []fault {
	text := word.Text()
	slot, valued := mdnode.EnumOf(text)
	tabled := construct.EnumeratorPrefix(text) != ""
	switch {
	case valued && mdnode.Family(slot.Extra) == t.Family:
		return nil
	case valued, tabled && t.Family.Complete(), !strings.HasPrefix(text, t.Family.Prefix()), text == "true", text == "false":
		return []fault{faultf(word, "%s takes %s, not '%s'", subject, t.Wants, shown(text))}
	case tabled && (reading.Named(pass) || construct.Readers(text) != 0): // syntax/release judges it
		return nil
	case !reading.Named(pass) && slices.Contains(retiredWords, text):
		return nil
	}
	f := faultf(word, "no LLVM up to %d has '%s'", release.Newest, shown(text))
	f.mayBeNewer = true
	return []fault{f.respell(word, enumerators()[t.Family.Prefix()])}
}

func shown(word string) string { return word[:min(len(word), 60)] }

// retiredWords were read only by releases older than the tables.
var retiredWords = strings.Fields(`DW_TAG_auto_variable DW_TAG_arg_variable DW_TAG_expression DIFlagBlockByrefStruct DIFlagExternalTypeRef
	DIFlagMainSubprogram DIFlagFixedEnum DIFlagTrivial DIFlagReserved DIFlagArgumentNotModified CSK_None`)

// enumerators lists them all by prefix, in order.
var enumerators = sync.OnceValue(func() map[string][]string {
	byPrefix := map[string][]string{}
	for name := range construct.Table() {
		if prefix := construct.EnumeratorPrefix(name); prefix != "" {
			byPrefix[prefix] = append(byPrefix[prefix], name)
		}
	}
	for family := mdnode.Dialects; family <= mdnode.ChecksumKinds; family++ {
		byPrefix[family.Prefix()] = slices.AppendSeq(byPrefix[family.Prefix()], family.Members())
	}
	for _, names := range byPrefix {
		slices.Sort(names)
	}
	return byPrefix
})

func isDoubtfulElement(slot mdnode.Slot) bool {
	family := mdnode.Family(slot.Extra)
	return slot.Form != mdnode.Number && (slot.Form != mdnode.Enum || family != mdnode.Operations && family != mdnode.Encodings)
}

func expressionFaults(pass *analysis.Pass, n metadata.Node) []fault {
	const subject = "an element of !DIExpression"
	for _, element := range n.Span().Metadata().Elements {
		t := mdnode.ElementOf(mdnode.Operations)
		if element.Kind != ir.MetadataLiteral {
			return []fault{faultf(element.Span, "%s is a number or %s", subject, t.Wants)}
		}
		if strings.HasPrefix(element.Text, mdnode.Encodings.Prefix()) {
			t = mdnode.ElementOf(mdnode.Encodings)
		}
		if found := literalFaults(pass, subject, t, element.Span); found != nil {
			return found
		}
	}
	return nil
}
