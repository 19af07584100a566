package mdnode

import (
	"math"
	"strings"
)

// A Field is the label of an operand of a specialized node. The zero Field is one that the node's kind does not have.
type Field uint8

// A Spec is one field of one kind of node.
type Spec struct {
	Name  string
	Field Field
	*Type
	// Required is true if every release wants the field.
	Required bool
	// Retired is true of a field that LLVM 7 no longer reads.
	Retired bool
}

// A Type is the values that a field takes.
type Type struct {
	// Wants describes them for a message.
	Wants string
	// Min and Max bound a number, unless AnyNumber.
	Min       int64
	Max       uint64
	AnyNumber bool
	NotEmpty  bool
	Family    Family

	forms uint16
}

// Takes reports whether a value of the type may be written in a form.
func (t *Type) Takes(form Form) bool { return t.forms>>form&1 != 0 }

const (
	nodeForms   = 1<<Ref | 1<<Inline | 1<<String | 1<<Integer | 1<<Typed
	numberForms = 1<<Number | 1<<LongNumber
	wordForms   = 1<<Enum | 1<<Word
)

func unsigned(limit uint64) *Type { return &Type{Wants: "a number", Max: limit, forms: numberForms} }

func enumerated(family Family, limit uint64) *Type {
	return &Type{Wants: family.String(), Max: limit, Family: family, forms: numberForms | wordForms}
}

var types = map[string]*Type{
	"":       {Wants: "a node or null", forms: nodeForms | 1<<Null},
	"node":   {Wants: "a node", forms: nodeForms},
	"list":   {Wants: "a list in braces", forms: 1 << List},
	"string": {Wants: "a string", forms: 1 << Quoted},
	"name":   {Wants: "a string", NotEmpty: true, forms: 1 << Quoted},
	"bool":   {Wants: "true or false", forms: 1 << Bool},
	"u3":     unsigned(7), "u8": unsigned(math.MaxUint8), "u16": unsigned(math.MaxUint16), "u32": unsigned(math.MaxUint32),
	"u64":   unsigned(math.MaxUint64),
	"s32":   {Wants: "a number", Min: math.MinInt32, Max: math.MaxInt32, forms: numberForms},
	"s64":   {Wants: "a number", Min: math.MinInt64, Max: math.MaxInt64, forms: numberForms},
	"int":   {Wants: "a number", AnyNumber: true, forms: numberForms},
	"size":  {Wants: "a number or a node", Max: math.MaxUint64, forms: numberForms | nodeForms | 1<<Null},
	"bound": {Wants: "a number or a node", Min: math.MinInt64, Max: math.MaxInt64, forms: numberForms | nodeForms | 1<<Null},
	"count": {Wants: "a number or a node", Min: -1, Max: math.MaxInt64, forms: numberForms | nodeForms},

	"tag": enumerated(Tags, 0xffff), "encoding": enumerated(Encodings, 0xff), "language": enumerated(Languages, 0xffff),
	"languageName": enumerated(LanguageNames, math.MaxUint32), "dialect": enumerated(Dialects, 2), "cc": enumerated(Conventions, 0xff),
	"virtuality": enumerated(Virtualities, 2), "macro": enumerated(MacroKinds, 0xff), "enumKind": enumerated(EnumKinds, 1),
	"emission": enumerated(EmissionKinds, 3), "nameTable": enumerated(NameTableKinds, 3), "fixedPoint": enumerated(FixedPointKinds, 2),
	"flags": enumerated(Flags, math.MaxUint32), "spFlags": enumerated(SubprogramFlags, math.MaxUint32),
	"checksum": {Wants: ChecksumKinds.String(), Family: ChecksumKinds, forms: wordForms},
}

// fieldLists has the fields of every release from 3.7 to 23, as name:type, in the order in which LLVM prints them. One
// with no type takes a node or null. "+" marks one that is required, and "-" one that is retired.
var fieldLists = [KindCount]string{
	BasicType: `tag:tag name:string scope file line:u32 size:size align:u32 dataSize:u32 encoding:encoding num_extra_inhabitants:u32
		flags:flags`,
	CommonBlock: `+scope declaration name:string file line:u32`,
	CompileUnit: `language:language sourceLanguageName:languageName sourceLanguageVersion:u32 +file:node producer:string isOptimized:bool
		flags:string runtimeVersion:u32 splitDebugFilename:string emissionKind:emission enums retainedTypes -subprograms globals imports
		macros dwoId:u64 splitDebugInlining:bool debugInfoForProfiling:bool gnuPubnames:bool nameTableKind:nameTable rangesBaseAddress:bool
		sysroot:string sdk:string dialect:dialect`,
	CompositeType: `+tag:tag name:string scope file line:u32 baseType size:size align:u32 offset:size num_extra_inhabitants:u32 flags:flags
		elements runtimeLang:language vtableHolder templateParams identifier:string discriminator dataLocation associated allocated
		rank:bound annotations specification enumKind:enumKind bitStride`,
	DerivedType: `+tag:tag name:string scope file line:u32 +baseType size:size align:u32 offset:size flags:flags extraData
		dwarfAddressSpace:u32 annotations ptrAuthKey:u3 ptrAuthIsAddressDiscriminated:bool ptrAuthExtraDiscriminator:u16
		ptrAuthIsaPointer:bool ptrAuthAuthenticatesNullValues:bool`,
	Enumerator: `+name:string +value:int isUnsigned:bool`,
	File:       `+filename:string +directory:string checksumkind:checksum checksum:string source:string`,
	FixedPointType: `tag:tag name:string scope file line:u32 size:size align:u32 encoding:encoding flags:flags kind:fixedPoint factor:s64
		numerator:int denominator:int`,
	GenericSubrange: `count:bound lowerBound:bound upperBound:bound stride:bound`,
	GlobalVariable: `name:name linkageName:string scope file line:u32 type isLocal:bool isDefinition:bool -variable -expr declaration
		templateParams align:u32 annotations`,
	GlobalVariableExpression: `+var expr`,
	ImportedEntity:           `+tag:tag name:string +scope entity file line:u32 elements`,
	Label:                    `+scope:node +name:string +file +line:u32 column:u16 isArtificial:bool coroSuspendIdx:u64`,
	LexicalBlock:             `+scope:node file line:u32 column:u16`,
	LexicalBlockFile:         `+scope:node file +discriminator:u32`,
	LocalVariable:            `-tag:tag name:string arg:u16 +scope:node file line:u32 type flags:flags align:u32 annotations`,
	Location:                 `line:u32 column:u16 +scope:node inlinedAt isImplicitCode:bool atomGroup:u64 atomRank:u8`,
	Macro:                    `+type:macro line:u32 +name:string value:string`,
	MacroFile:                `type:macro line:u32 +file nodes`,
	Module:                   `+scope +name:string configMacros:string includePath:string isysroot:string apinotes:string file line:u32 isDecl:bool`,
	Namespace:                `name:string +scope -file -line:u32 exportSymbols:bool`,
	ObjCProperty:             `name:string file line:u32 setter:string getter:string attributes:u32 type`,
	StringType: `tag:tag name:string stringLength stringLengthExpression stringLocationExpression size:size align:u32
		encoding:encoding`,
	Subprogram: `name:string linkageName:string scope file line:u32 type isLocal:bool isDefinition:bool scopeLine:u32 containingType
		virtuality:virtuality virtualIndex:u32 thisAdjustment:s32 flags:flags spFlags:spFlags isOptimized:bool -function unit
		templateParams declaration -variables retainedNodes thrownTypes annotations targetFuncName:string keyInstructions:bool`,
	Subrange: `count:count lowerBound:bound upperBound:bound stride:bound`,
	SubrangeType: `name:string scope file line:u32 size:size align:u32 flags:flags baseType lowerBound:bound upperBound:bound stride:bound
		bias:bound`,
	SubroutineType:         `flags:flags cc:cc +types`,
	TemplateTypeParameter:  `name:string +type defaulted:bool`,
	TemplateValueParameter: `tag:tag name:string type defaulted:bool +value`,
	GenericNode:            `+tag:tag header:string operands:list`,
}

// FieldCount is above every Field.
const FieldCount = 128

type schema struct {
	names  []string
	byName map[string]Field
	specs  [KindCount][]Spec
	// places has one more than the position of each field in specs.
	places   [KindCount][FieldCount]uint8
	required [KindCount]uint64 // a bit for each place
}

var fields = func() *schema {
	s := &schema{names: []string{""}, byName: make(map[string]Field, FieldCount)}
	for kind, list := range fieldLists {
		for entry := range strings.FieldsSeq(list) {
			name, typ, _ := strings.Cut(strings.TrimLeft(entry, "+-"), ":")
			if s.byName[name] == 0 {
				s.byName[name], s.names = Field(len(s.names)), append(s.names, name)
			}
			spec := Spec{name, s.byName[name], types[typ], entry[0] == '+', entry[0] == '-'}
			s.specs[kind] = append(s.specs[kind], spec)
			s.places[kind][spec.Field] = uint8(len(s.specs[kind]))
			if spec.Required {
				s.required[kind] |= 1 << len(s.specs[kind])
			}
		}
	}
	return s
}()

// FieldOf is the field with a name. It panics if no kind has one, so it is for the names that code spells.
func FieldOf(name string) Field {
	field := fields.byName[name]
	if field == 0 {
		panic("no metadata node has the field " + name)
	}
	return field
}

// LookUpField is the field with a name, or 0 if no kind has one.
func LookUpField(name string) Field { return fields.byName[name] }

func (f Field) String() string { return fields.names[f] }

// Specs lists the fields of a kind. The caller must not change them.
func (k Kind) Specs() []Spec { return fields.specs[k] }

// Spec is one field of a kind, or nil.
func (k Kind) Spec(field Field) *Spec {
	if place := fields.places[k][field]; place != 0 {
		return &fields.specs[k][place-1]
	}
	return nil
}

// Plain reports whether the slots are certainly right for the kind. If not, their text must be looked at.
func (k Kind) Plain(slots []Slot) bool {
	var seen uint64
	for _, slot := range slots {
		place := fields.places[k][slot.Label]
		if place == 0 || seen>>place&1 != 0 || !fields.specs[k][place-1].plainly(slot) {
			return false
		}
		seen |= 1 << place
	}
	return seen&fields.required[k] == fields.required[k]
}

func (t *Type) plainly(slot Slot) bool {
	switch slot.Form {
	case Number:
		return t.Takes(Number) && (t.AnyNumber || uint64(slot.Value) <= t.Max)
	case Enum:
		return Family(slot.Extra) == t.Family
	case LongNumber, Word:
		return false
	}
	return t.Takes(slot.Form) && !t.NotEmpty
}

// ElementOf is the type of an element of !DIExpression that is a number or one of a family.
func ElementOf(family Family) *Type { return enumerated(family, math.MaxUint64) }
