package ir

import (
	"slices"
	"strings"
)

// A WordClass is a set of roles that a keyword can play.
type WordClass uint32

// The roles.
const (
	OpcodeWord WordClass = 1 << iota
	TypeWord
	ConstantWord
	FlagWord
	AttributeWord
	ConventionWord
	LinkageWord
	OrderingWord
	IntPredicateWord
	FloatPredicateWord
	AtomicOperationWord
	StructureWord // the rest of the grammar: define, to, section
	MetadataKindWord
	MetadataFieldWord
)

var wordLists = map[WordClass]string{
	TypeWord: `void half bfloat float double x86_fp80 fp128 ppc_fp128 label metadata token x86_mmx x86_amx ptr target`,
	ConstantWord: `true false null none undef poison zeroinitializer splat c asm blockaddress dso_local_equivalent no_cfi
		ptrauth`,
	AttributeWord: `align alignstack allocalign allockind allocptr allocsize alwaysinline argmemonly builtin byref byval
		captures cold convergent coro_elide_safe coro_only_destroy_when_complete dead_on_return dead_on_unwind
		denormal_fpenv dereferenceable dereferenceable_or_null disable_sanitizer_instrumentation elementtype flatten
		fn_ret_thunk_extern hot hybrid_patchable immarg inaccessiblemem_or_argmemonly inaccessiblememonly inalloca
		initializes inlinehint inreg jumptable memory minsize mustprogress naked nest noalias nobuiltin nocallback
		nocapture nocf_check nocreateundeforpoison nodivergencesource noduplicate noext nofpclass nofree noimplicitfloat
		noinline noipa nomerge nonlazybind nonnull nooutline noprofile norecurse noredzone noreturn nosanitize_bounds
		nosanitize_coverage nosync noundef nounwind null_pointer_is_valid optdebug optforfuzzing optnone optsize
		preallocated presplitcoroutine range readnone readonly returned returns_twice safestack sanitize_address
		sanitize_alloc_token sanitize_hwaddress sanitize_memory sanitize_memtag sanitize_numerical_stability
		sanitize_realtime sanitize_realtime_blocking sanitize_thread sanitize_type shadowcallstack signext skipprofile
		speculatable speculative_load_hardening sret ssp sspreq sspstrong strictfp swiftasync swifterror swiftself uwtable
		vscale_range willreturn writable writeonly zeroext`,
	ConventionWord: `cc ccc fastcc coldcc tailcc ghccc anyregcc swiftcc swifttailcc graalcc hhvmcc hhvm_ccc webkit_jscc
		cxx_fast_tlscc cfguard_checkcc preserve_mostcc preserve_allcc preserve_nonecc intel_ocl_bicc win64cc x86_stdcallcc
		x86_fastcallcc x86_thiscallcc x86_vectorcallcc x86_regcallcc x86_intrcc x86_64_sysvcc x86_64_win64cc arm_apcscc
		arm_aapcscc arm_aapcs_vfpcc aarch64_vector_pcs aarch64_sve_vector_pcs aarch64_sme_preservemost_from_x0
		aarch64_sme_preservemost_from_x1 aarch64_sme_preservemost_from_x2 msp430_intrcc avr_intrcc avr_signalcc m68k_rtdcc
		riscv_vector_cc riscv_vls_cc ptx_kernel ptx_device spir_kernel spir_func amdgpu_vs amdgpu_ls amdgpu_hs amdgpu_es
		amdgpu_gs amdgpu_ps amdgpu_cs amdgpu_cs_chain amdgpu_cs_chain_preserve amdgpu_kernel amdgpu_gfx
		amdgpu_gfx_whole_wave cheriot_compartmentcallcc cheriot_compartmentcalleecc cheriot_librarycallcc`,
	LinkageWord: `private internal available_externally linkonce weak common appending extern_weak linkonce_odr weak_odr
		external`,
	IntPredicateWord:   `eq ne ugt uge ult ule sgt sge slt sle`,
	FloatPredicateWord: `false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true`,
	AtomicOperationWord: `xchg add sub and nand or xor max min umax umin fadd fsub fmax fmin fmaximum fminimum fmaximumnum
		fminimumnum uinc_wrap udec_wrap usub_cond usub_sat`,
	StructureWord: `define declare global constant alias ifunc type opaque attributes comdat source_filename triple
		datalayout module deplibs dso_local dso_preemptable default hidden protected dllimport dllexport thread_local
		unnamed_addr local_unnamed_addr addrspace externally_initialized section partition code_model gc prefix prologue
		personality distinct to unwind within from caller catch filter syncscope singlethread inrange vscale x sideeffect
		inteldialect uselistorder uselistorder_bb no_sanitize_address no_sanitize_hwaddress sanitize_address_dyninit
		prefalign`,
	MetadataKindWord: `DIArgList DIAssignID DIBasicType DICommonBlock DICompileUnit DICompositeType DIDerivedType
		DIEnumerator DIExpression DIFile DIFixedPointType DIGenericSubrange DIGlobalVariable DIGlobalVariableExpression
		DIImportedEntity DILabel DILexicalBlock DILexicalBlockFile DILocalVariable DILocation DIMacro DIMacroFile DIModule
		DINamespace DIObjCProperty DIStringType DISubprogram DISubrange DISubrangeType DISubroutineType
		DITemplateTypeParameter DITemplateValueParameter GenericDINode`,
	MetadataFieldWord: `align allocated annotations apinotes arg associated atomGroup atomRank attributes baseType bias
		bitStride cc checksum checksumkind column configMacros containingType coroSuspendIdx count dataLocation dataSize
		debugInfoForProfiling declaration defaulted denominator dialect directory discriminator dwarfAddressSpace dwoId elements
		emissionKind encoding entity enumKind enums exportSymbols expr extraData factor file filename flags function getter
		globals gnuPubnames header identifier imports includePath inlinedAt isArtificial isDecl isDefinition isImplicitCode
		isLocal isOptimized isUnsigned isysroot keyInstructions kind language line linkageName lowerBound macros name
		nameTableKind nodes num_extra_inhabitants numerator offset operands producer ptrAuthAuthenticatesNullValues
		ptrAuthExtraDiscriminator ptrAuthIsAddressDiscriminated ptrAuthIsaPointer ptrAuthKey rangesBaseAddress rank
		retainedNodes retainedTypes runtimeLang runtimeVersion scope scopeLine sdk setter size source sourceLanguageName
		sourceLanguageVersion spFlags specification splitDebugFilename splitDebugInlining stride stringLength
		stringLengthExpression stringLocationExpression subprograms sysroot tag targetFuncName templateParams
		thisAdjustment thrownTypes type types unit upperBound value var variable variables virtualIndex virtuality
		vtableHolder`,
}

// Words lists, in order, the keywords that have a role in class.
func Words(class WordClass) []string {
	var list []string
	for _, w := range words {
		if w.class&class != 0 {
			list = append(list, w.text)
		}
	}
	slices.Sort(list)
	return list
}

type word struct {
	text     string
	class    WordClass
	flag     Flags
	op       Opcode
	ordering Ordering
}

// A wordID indexes words; 0 is any other word.
type wordID uint16

// wordSlots is an open-addressed table that the lexer probes with a hash made while it scans the word.
const wordSlotCount = 4096

var words, wordSlots = indexWords()

func hashByte(hash uint32, c byte) uint32 { return hash*31 + uint32(c) }

func hashWord(text string) (hash uint32) {
	for i := range len(text) {
		hash = hashByte(hash, text[i])
	}
	return hash
}

func lookupWord(text string, hash uint32) wordID {
	for ; ; hash++ {
		if id := wordSlots[hash%wordSlotCount]; id == 0 || words[id].text == text {
			return id
		}
	}
}

func indexWords() ([]word, *[wordSlotCount]wordID) {
	list, slots := make([]word, 1, wordSlotCount/4), new([wordSlotCount]wordID)
	add := func(text string, class WordClass) *word {
		hash := hashWord(text)
		for slots[hash%wordSlotCount] != 0 && list[slots[hash%wordSlotCount]].text != text {
			hash++
		}
		slot := &slots[hash%wordSlotCount]
		if *slot == 0 {
			*slot = wordID(len(list))
			list = append(list, word{text: text})
		}
		list[*slot].class |= class
		return &list[*slot]
	}
	for op := Ret; op < DebugRecord; op++ {
		add(op.String(), OpcodeWord).op = op
	}
	for i, name := range flagNames {
		add(name, FlagWord).flag = 1 << i
	}
	for o := Unordered; o <= SeqCst; o++ {
		add(o.String(), OrderingWord).ordering = o
	}
	for class := OpcodeWord; class <= MetadataFieldWord; class <<= 1 {
		for text := range strings.FieldsSeq(wordLists[class]) {
			add(text, class)
		}
	}
	return list, slots
}
