package nodefield

import (
	"github.com/llegal/llegal/analysis"
	"github.com/llegal/llegal/internal/base/mdnode"
	"github.com/llegal/llegal/internal/facts/metadata"
	"github.com/llegal/llegal/internal/facts/reading"
	"github.com/llegal/llegal/ir"
)

var (
	checksumField, checksumKindField    = mdnode.FieldOf("checksum"), mdnode.FieldOf("checksumkind")
	languageField, languageNameField    = mdnode.FieldOf("language"), mdnode.FieldOf("sourceLanguageName")
	languageVersionField, emissionField = mdnode.FieldOf("sourceLanguageVersion"), mdnode.FieldOf("emissionKind")
	valueField, isUnsignedField         = mdnode.FieldOf("value"), mdnode.FieldOf("isUnsigned")
	unitField, exprField                = mdnode.FieldOf("unit"), mdnode.FieldOf("expr")
)

func has(n metadata.Node, field mdnode.Field) bool { return n.Field(field).Form != mdnode.Absent }

// wholeFaults checks how the fields go together, each of which is right in itself.
func wholeFaults(pass *analysis.Pass, n metadata.Node, numbered bool) []fault {
	switch n.Kind() {
	case mdnode.DIAssignID:
		return needDistinct(n, numbered, "!DIAssignID")
	case mdnode.Subprogram:
		if !n.Distinct() && metadata.IsDefinition(n) && isBoundToBeDistinct(pass, n, numbered) {
			return needDistinct(n, numbered, "the !DISubprogram of a definition")
		}
	case mdnode.CompileUnit:
		if !n.Distinct() && isBoundToBeDistinct(pass, n, numbered) {
			return needDistinct(n, numbered, "!DICompileUnit")
		}
		return languageFaults(n)
	case mdnode.File:
		if has(n, checksumField) != has(n, checksumKindField) {
			return []fault{faultf(n.NameSpan(), "!DIFile needs both 'checksumkind' and 'checksum', or neither")}
		}
	case mdnode.Enumerator:
		value := n.Field(valueField)
		if value.Form == mdnode.LongNumber && n.Field(isUnsignedField).IsSet() && metadata.ParseNumber(value.Decode().Text).Sign() < 0 {
			return []fault{faultf(value.Span(), "'value' cannot be negative, because 'isUnsigned' is true")}
		}
	case mdnode.GlobalVariableExpression:
		if !has(n, exprField) && reading.Modern(pass) { // LLVM 4 lets it go without
			return []fault{faultf(n.NameSpan(), "!DIGlobalVariableExpression needs the field 'expr'")}
		}
	}
	return nil
}

// isBoundToBeDistinct is false of a node that LLVM 3.7 reads, and of one that syntax/release judges.
func isBoundToBeDistinct(pass *analysis.Pass, n metadata.Node, numbered bool) bool {
	if reading.Named(pass) {
		return !numbered
	}
	return has(n, unitField) || has(n, metadata.SubprogramFlags) || namesEmission(n) || namesEmission(firstUnit(pass)) || reading.Modern(pass)
}

// namesEmission is true of a compile unit that is too new for LLVM 3.7, which takes a number there.
func namesEmission(unit metadata.Node) bool { return unit.Field(emissionField).Form == mdnode.Enum }

func firstUnit(pass *analysis.Pass) metadata.Node {
	for entry := range metadata.Entries(pass, "llvm.dbg.cu") {
		return entry.Node(pass)
	}
	return metadata.Node{}
}

func needDistinct(n metadata.Node, numbered bool, what string) []fault {
	name := n.NameSpan()
	switch {
	case n.Distinct():
		return nil
	case !numbered:
		return []fault{faultf(name, "%s must be distinct, so it needs a number of its own", what)}
	}
	return []fault{faultf(name, "%s must be distinct", what).guess("Add 'distinct'", name, "distinct "+name.Text())}
}

func languageFaults(unit metadata.Node) []fault {
	switch old, recent := has(unit, languageField), has(unit, languageNameField); {
	case old && recent:
		f := faultf(unit.Field(languageNameField).Span(), "!DICompileUnit takes 'language' or 'sourceLanguageName', but not both")
		f.first = unit.Field(languageField).Span()
		return []fault{f}
	case !old && !recent:
		return []fault{faultf(unit.NameSpan(), "!DICompileUnit needs the field 'language'")}
	case old && has(unit, languageVersionField):
		return []fault{faultf(unit.Field(languageVersionField).Span(), "'sourceLanguageVersion' goes with 'sourceLanguageName', not with 'language'")}
	}
	return nil
}

// isPlainRecord is true of nearly every #dbg_value and #dbg_declare, and is several times faster than reading one.
func isPlainRecord(pass *analysis.Pass, uses metadata.Uses) bool {
	const operands = 4
	if uses.Len() != operands || uses.At(1).Form != mdnode.Ref || uses.At(3).Form != mdnode.Ref || uses.At(3).Role() != mdnode.Operand {
		return false
	}
	return uses.At(2).Form == mdnode.Inline && uses.At(2).Kind(pass) == mdnode.Expression
}

// checkRecords wants a node as each operand of a debug record, apart from the value and the address.
func checkRecords(pass *analysis.Pass, f *ir.Function) {
	if !f.Has(ir.DebugRecord) {
		return
	}
	for in, uses := range metadata.Instrs(f) {
		if in.Op() != ir.DebugRecord || isPlainRecord(pass, uses) {
			continue
		}
		record, known := metadata.RecordOf(in, uses)
		if attached := uses.Operands().Len(); known && attached < uses.Len() {
			pass.Report(uses.At(attached).Span(), "%s takes no attachments: its location is its last operand", record.Name)
			continue
		}
		for _, use := range [...]metadata.Use{record.Subject, record.Expression, record.ID, record.AddressExpression, record.Location} {
			if kind := use.Kind(pass); use.Form != mdnode.Absent && (!use.IsNode() || kind == mdnode.ArgList) {
				pass.Report(use.Span(), "this operand of %s must be a node, not %s", record.Name, metadata.Describe(kind))
				break
			}
		}
	}
}
