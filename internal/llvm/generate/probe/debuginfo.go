package probe

import (
	"slices"
	"strings"

	"github.com/llegal/llegal/internal/llvm/construct"
)

// nodes gives each kind of node the fields that some release requires, and then the others that any release has.
var nodes = []struct{ kind, required, optional string }{
	{"DIAssignID", "", ""},
	{"DIBasicType", "", "tag name file line scope size align dataSize encoding num_extra_inhabitants flags"},
	{"DICommonBlock", "scope", "declaration name file line"},
	{"DICompileUnit", "language file", `producer isOptimized runtimeVersion splitDebugFilename emissionKind enums retainedTypes
		subprograms globals imports macros dwoId splitDebugInlining debugInfoForProfiling gnuPubnames nameTableKind
		rangesBaseAddress sysroot sdk dialect`},
	{"DICompositeType", "tag", `name file line scope baseType size align offset flags elements runtimeLang enumKind vtableHolder
		templateParams identifier discriminator dataLocation associated allocated rank annotations num_extra_inhabitants
		specification bitStride`},
	{"DIDerivedType", "tag baseType", `name file line scope size align offset flags extraData dwarfAddressSpace annotations ptrAuthKey
		ptrAuthIsAddressDiscriminated ptrAuthExtraDiscriminator ptrAuthIsaPointer ptrAuthAuthenticatesNullValues`},
	{"DIEnumerator", "name value", "isUnsigned"},
	{"DIFile", "filename directory", "source"},
	{"DIFixedPointType", "", "tag name file line scope size align encoding flags kind factor numerator denominator"},
	{"DIGenericSubrange", "", "count lowerBound upperBound stride"},
	{"DIGlobalVariable", "name", "scope linkageName file line type isLocal isDefinition templateParams declaration align annotations variable expr"},
	{"DIGlobalVariableExpression", "var expr", ""},
	{"DIImportedEntity", "tag scope", "entity file line name elements"},
	{"DILabel", "scope name file line", "column isArtificial coroSuspendIdx"},
	{"DILexicalBlock", "scope", "file line column"},
	{"DILexicalBlockFile", "scope discriminator", "file"},
	{"DILocalVariable", "scope", "tag name arg file line type flags align annotations"},
	{"DILocation", "scope", "line column inlinedAt isImplicitCode atomGroup atomRank"},
	{"DIMacro", "type name", "line value"},
	{"DIMacroFile", "file", "type line nodes"},
	{"DIModule", "scope name", "configMacros includePath isysroot apinotes file line isDecl"},
	{"DINamespace", "scope", "name file line exportSymbols"},
	{"DIObjCProperty", "", "name file line setter getter attributes type"},
	{"DIStringType", "", "tag name stringLength stringLengthExpression stringLocationExpression size align encoding"},
	{"DISubprogram", "type", `scope name linkageName file line isLocal isDefinition scopeLine containingType virtuality virtualIndex
		thisAdjustment flags spFlags isOptimized unit function templateParams declaration variables retainedNodes thrownTypes
		annotations targetFuncName keyInstructions`},
	{"DISubrange", "", "count lowerBound upperBound stride"},
	{"DISubrangeType", "", "name file line scope baseType size align flags lowerBound upperBound stride bias"},
	{"DISubroutineType", "types", "flags cc"},
	{"DITemplateTypeParameter", "type", "name defaulted"},
	{"DITemplateValueParameter", "value", "tag name type defaulted"},
	{"GenericDINode", "tag", "header"},
}

// values has the fields that take each value, by name or as Kind.name. Any other takes a node.
var values = map[string]string{
	`"a"`: `name producer splitDebugFilename sysroot isysroot sdk identifier filename directory source linkageName configMacros
		includePath apinotes setter getter targetFuncName header DIMacro.value`,
	"1": `tag line column size align offset dataSize encoding num_extra_inhabitants language runtimeLang runtimeVersion emissionKind dwoId
		nameTableKind dwarfAddressSpace ptrAuthKey ptrAuthExtraDiscriminator factor numerator denominator arg atomGroup atomRank
		coroSuspendIdx attributes scopeLine virtuality virtualIndex thisAdjustment flags spFlags cc enumKind kind dialect
		DIEnumerator.value DIMacro.type DIMacroFile.type DILexicalBlockFile.discriminator`,
	"true": `isOptimized splitDebugInlining debugInfoForProfiling gnuPubnames rangesBaseAddress ptrAuthIsAddressDiscriminated
		ptrAuthIsaPointer ptrAuthAuthenticatesNullValues isUnsigned isLocal isDefinition isArtificial isImplicitCode isDecl exportSymbols
		keyInstructions defaulted`,
}

func node(kind string, fields ...string) string {
	var list []string
	for _, field := range fields {
		chosen := "!0"
		for value, takers := range values {
			if takers := strings.Fields(takers); slices.Contains(takers, field) || slices.Contains(takers, kind+"."+field) {
				chosen = value
			}
		}
		list = append(list, field+": "+chosen)
	}
	return "distinct !" + kind + "(" + strings.Join(list, ", ") + ")"
}

func fields() []Probe {
	const unit = "distinct !DICompileUnit(file: !0, sourceLanguageName: DW_LNAME_C"
	probes := []Probe{
		{Name: construct.Field("sourceLanguageName:", "DICompileUnit"), Node: unit + ")"},
		{Name: construct.Field("sourceLanguageVersion:", "DICompileUnit"), Node: unit + ", sourceLanguageVersion: 1)"},
		{Name: construct.ComputedSize, Node: "!DIBasicType(size: !0)"},
		{Name: construct.UniquedUnit, Node: "!DICompileUnit(language: DW_LANG_C, file: !0)"},
		{Name: construct.UniquedDefinition, Node: "!DISubprogram(type: !0, isDefinition: true)"},
		{Name: construct.UntypedSubprogram, Node: "distinct !DISubprogram()"},
		{Name: construct.UnnamedVariable, Node: "distinct !DIGlobalVariable(line: 1)"},
	}
	for _, n := range nodes {
		required := strings.Fields(n.required)
		probes = append(probes, Probe{Name: n.kind, Node: node(n.kind, required...)})
		for field := range strings.FieldsSeq(n.optional) {
			probes = append(probes, Probe{Name: construct.Field(field+":", n.kind), Node: node(n.kind, append(slices.Clip(required), field)...)})
		}
	}
	return probes
}

// enumeratorPlaces has, for each prefix of an enumerator, a node up to the place where one stands.
var enumeratorPlaces = map[string]string{
	"DW_TAG_":   "!GenericDINode(tag: ",
	"DW_ATE_":   "!DIBasicType(encoding: ",
	"DW_CC_":    "!DISubroutineType(types: null, cc: ",
	"DW_LANG_":  "distinct !DICompileUnit(file: !0, language: ",
	"DW_LNAME_": "distinct !DICompileUnit(file: !0, sourceLanguageName: ",
	"DW_OP_":    "!DIExpression(",
	"DIFlag":    "!DIBasicType(flags: ",
	"DISPFlag":  "distinct !DISubprogram(type: !0, spFlags: ",
}

// enumeratorNodes passes over the names that are no enumerator.
func enumeratorNodes(names []string) (probes []Probe) {
	for _, name := range names {
		if prefix := construct.EnumeratorPrefix(name); prefix != "" {
			probes = append(probes, Probe{Name: name, Node: enumeratorPlaces[prefix] + name + ")"})
		}
	}
	return probes
}
