package mdnode

import "strings"

// A Kind is what a node is. The first few are what an operand is when it is no node.
type Kind uint8

// The kinds.
const (
	Unknown  Kind = iota // undefined, broken, or from a newer LLVM
	Nothing              // null, or a field that is left out
	Text                 // a string
	Constant             // a value, or a number in a field
	Tuple
	ArgList
	DIAssignID
	BasicType
	CommonBlock
	CompileUnit
	CompositeType
	DerivedType
	Enumerator
	Expression
	File
	FixedPointType
	GenericSubrange
	GlobalVariable
	GlobalVariableExpression
	ImportedEntity
	Label
	LexicalBlock
	LexicalBlockFile
	LocalVariable
	Location
	Macro
	MacroFile
	Module
	Namespace
	ObjCProperty
	StringType
	Subprogram
	Subrange
	SubrangeType
	SubroutineType
	TemplateTypeParameter
	TemplateValueParameter
	GenericNode
	KindCount
)

var kindNames = strings.Fields(`unknown null string constant tuple DIArgList DIAssignID DIBasicType DICommonBlock DICompileUnit
	DICompositeType DIDerivedType DIEnumerator DIExpression DIFile DIFixedPointType DIGenericSubrange DIGlobalVariable
	DIGlobalVariableExpression DIImportedEntity DILabel DILexicalBlock DILexicalBlockFile DILocalVariable DILocation DIMacro DIMacroFile
	DIModule DINamespace DIObjCProperty DIStringType DISubprogram DISubrange DISubrangeType DISubroutineType DITemplateTypeParameter
	DITemplateValueParameter GenericDINode`)

var kinds = func() map[string]Kind {
	byName := make(map[string]Kind, KindCount)
	for kind := ArgList; kind < KindCount; kind++ {
		byName[kindNames[kind]] = kind
	}
	return byName
}()

// KindOf is the kind of the specialized node !name, or Unknown.
func KindOf(name string) Kind { return kinds[name] }

func (k Kind) String() string { return kindNames[k] }

// IsNode reports whether k is a tuple or a specialized node.
func (k Kind) IsNode() bool { return k >= Tuple }

// HasFields reports whether the operands of k have labels.
func (k Kind) HasFields() bool { return k > ArgList && k != Expression }

// Kinds is a set of kinds.
type Kinds uint64

// Has reports whether the set holds k.
func (s Kinds) Has(k Kind) bool { return s>>k&1 != 0 }

// The families of nodes.
const (
	Types         Kinds = 1<<BasicType | 1<<CompositeType | 1<<DerivedType | 1<<FixedPointType | 1<<StringType | 1<<SubrangeType | 1<<SubroutineType
	Blocks        Kinds = 1<<LexicalBlock | 1<<LexicalBlockFile
	LocalScopes         = Blocks | 1<<Subprogram
	Scopes              = Types | LocalScopes | 1<<CommonBlock | 1<<CompileUnit | 1<<File | 1<<Module | 1<<Namespace
	Variables     Kinds = 1<<GlobalVariable | 1<<LocalVariable
	TemplateParts Kinds = 1<<TemplateTypeParameter | 1<<TemplateValueParameter
	Macros        Kinds = 1<<Macro | 1<<MacroFile
	// Tagged are the nodes that stand for an entry of DWARF.
	Tagged = Scopes | Variables | TemplateParts | 1<<Enumerator | 1<<GenericSubrange | 1<<ImportedEntity | 1<<Label | 1<<ObjCProperty |
		1<<Subrange | 1<<GenericNode
)
