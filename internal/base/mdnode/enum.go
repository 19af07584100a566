package mdnode

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

// A Family is the enumerators that one type of field takes.
type Family uint8

// The families.
const (
	NoFamily Family = iota
	Tags
	Encodings
	Operations
	Languages
	LanguageNames
	Conventions
	Flags
	SubprogramFlags
	Dialects // this and the rest are listed here in full
	Virtualities
	MacroKinds
	EnumKinds
	EmissionKinds
	NameTableKinds
	FixedPointKinds
	ChecksumKinds
	familyCount
)

// families gives the values, in hexadecimal, of the enumerators that a check asks about or that are common.
var families = [familyCount]struct{ prefix, wants, members string }{
	Tags: {"DW_TAG_", "a tag such as DW_TAG_member", `array_type=1 class_type=2 enumeration_type=4 imported_declaration=8 member=d
		pointer_type=f reference_type=10 string_type=12 structure_type=13 subroutine_type=15 typedef=16 union_type=17 variant=19
		inheritance=1c ptr_to_member_type=1f set_type=20 subrange_type=21 base_type=24 const_type=26 friend=2a namelist=2b
		template_value_parameter=30 variant_part=33 variable=34 volatile_type=35 restrict_type=37 imported_module=3a unspecified_type=3b
		rvalue_reference_type=42 template_alias=43 atomic_type=47 immutable_type=4b GNU_template_template_param=4106
		GNU_template_parameter_pack=4107 LLVM_ptrauth_type=4300 null=0`},
	Encodings: {"DW_ATE_", "an encoding such as DW_ATE_signed", `boolean=2 float=4 signed=5 signed_char=6 unsigned=7 unsigned_char=8
		signed_fixed=d unsigned_fixed=e`},
	Operations: {"DW_OP_", "an operation such as DW_OP_deref", `deref=6 constu=10 consts=11 dup=12 over=14 swap=16 rot=17 xderef=18 abs=19
		and=1a div=1b minus=1c mod=1d mul=1e neg=1f not=20 or=21 plus=22 plus_uconst=23 shl=24 shr=25 shra=26 xor=27 eq=29 ge=2a gt=2b le=2c
		lt=2d ne=2e lit0=30 regx=90 bregx=92 deref_size=94 push_object_address=97 bit_piece=9d stack_value=9f LLVM_fragment=1000
		LLVM_convert=1001 LLVM_tag_offset=1002 LLVM_entry_value=1003 LLVM_implicit_pointer=1004 LLVM_arg=1005
		LLVM_extract_bits_sext=1006 LLVM_extract_bits_zext=1007`},
	Languages:     {"DW_LANG_", "a language such as DW_LANG_C99", ""},
	LanguageNames: {"DW_LNAME_", "a language such as DW_LNAME_C", ""},
	Conventions:   {"DW_CC_", "a calling convention such as DW_CC_normal", ""},
	Flags: {"DIFlag", "flags such as DIFlagPrototyped", `Private=1 Protected=2 Public=3 FwdDecl=4 AppleBlock=8 ReservedBit4=10 Virtual=20
		IndirectVirtualBase=24 Artificial=40 Explicit=80 Prototyped=100 ObjcClassComplete=200 ObjectPointer=400 Vector=800 StaticMember=1000
		LValueReference=2000 RValueReference=4000 ExportSymbols=8000 SingleInheritance=10000 MultipleInheritance=20000
		VirtualInheritance=30000 IntroducedVirtual=40000 BitField=80000 NoReturn=100000 TypePassByValue=400000 TypePassByReference=800000
		EnumClass=1000000 Thunk=2000000 NonTrivial=4000000 BigEndian=8000000 LittleEndian=10000000 AllCallsDescribed=20000000
		NameIsSimplified=40000000`},
	SubprogramFlags: {"DISPFlag", "flags such as DISPFlagDefinition", `Virtual=1 PureVirtual=2 LocalToUnit=4 Definition=8 Optimized=10
		Pure=20 Elemental=40 Recursive=80 MainSubprogram=100 Deleted=200 ObjCDirect=800`},
	Dialects:        {"DW_LLVM_LANG_DIALECT_", "DW_LLVM_LANG_DIALECT_simt or DW_LLVM_LANG_DIALECT_tile", "simt=1 tile=2"},
	Virtualities:    {"DW_VIRTUALITY_", "a value such as DW_VIRTUALITY_virtual", "none=0 virtual=1 pure_virtual=2"},
	MacroKinds:      {"DW_MACINFO_", "a value such as DW_MACINFO_define", "define=1 undef=2 start_file=3 end_file=4 vendor_ext=ff"},
	EnumKinds:       {"DW_APPLE_ENUM_KIND_", "DW_APPLE_ENUM_KIND_Closed or DW_APPLE_ENUM_KIND_Open", "Closed=0 Open=1"},
	EmissionKinds:   {"", "NoDebug, FullDebug, LineTablesOnly or DebugDirectivesOnly", "NoDebug=0 FullDebug=1 LineTablesOnly=2 DebugDirectivesOnly=3"},
	NameTableKinds:  {"", "Default, GNU, None or Apple", "Default=0 GNU=1 None=2 Apple=3"},
	FixedPointKinds: {"", "Binary, Decimal or Rational", "Binary=0 Decimal=1 Rational=2"},
	ChecksumKinds:   {"CSK_", "CSK_MD5, CSK_SHA1 or CSK_SHA256", "MD5=1 SHA1=2 SHA256=3"},
}

// The first of the 32 operations that name a register, and of those that add an offset to one.
const (
	OpReg0  = 0x50
	OpBreg0 = 0x70
)

var enumerators = func() map[string]Slot {
	all := make(map[string]Slot, 256)
	for family := Tags; family < familyCount; family++ {
		for member := range strings.FieldsSeq(families[family].members) {
			name, digits, _ := strings.Cut(member, "=")
			value, _ := strconv.ParseUint(digits, 16, 32)
			all[families[family].prefix+name] = Slot{Form: Enum, Value: uint32(value), Extra: uint16(family)}
		}
	}
	for i := range uint32(32) {
		all["DW_OP_reg"+strconv.Itoa(int(i))] = Slot{Form: Enum, Value: OpReg0 + i, Extra: uint16(Operations)}
		all["DW_OP_breg"+strconv.Itoa(int(i))] = Slot{Form: Enum, Value: OpBreg0 + i, Extra: uint16(Operations)}
	}
	return all
}()

// EnumOf is the slot for an enumerator, and false if it has no value here.
func EnumOf(word string) (Slot, bool) {
	slot, ok := enumerators[word]
	return slot, ok
}

// ValueOf is the value of an enumerator. It panics if there is none, so it is for the names that code spells.
func ValueOf(word string) uint64 {
	slot, ok := enumerators[word]
	if !ok {
		panic("no value is listed for " + word)
	}
	return uint64(slot.Value)
}

// String describes the family for a message.
func (f Family) String() string { return families[f].wants }

// Prefix starts each of the family's enumerators. It may be empty.
func (f Family) Prefix() string { return families[f].prefix }

// Complete reports whether all of the family's enumerators have their values here.
func (f Family) Complete() bool { return f >= Dialects }

// Combines reports whether several of the family's enumerators may be joined with "|".
func (f Family) Combines() bool { return f == Flags || f == SubprogramFlags }

// Members yields the enumerators that have values here, in order.
func (f Family) Members() iter.Seq[string] {
	var names []string
	for name, slot := range enumerators {
		if Family(slot.Extra) == f {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return slices.Values(names)
}
