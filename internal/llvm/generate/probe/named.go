package probe

import (
	"github.com/llegal/llegal/internal/llvm/construct"
)

// body puts instructions in a function. Its pointers are typed, because every release reads those.
func body(instructions string) string {
	return "define void @f(i32 %i, float %x, i32* %p) {\n  " + instructions + "\n  ret void\n}"
}

func layout(specification string) string { return `target datalayout = "` + specification + `"` }

func debugRecord(record string) string {
	return "define void @f(i32* %p) !dbg !3 {\n  " + record + `
  ret void
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!2}
!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1)
!1 = !DIFile(filename: "a.c", directory: "")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = distinct !DISubprogram(name: "f", type: !DISubroutineType(types: null), unit: !0, spFlags: DISPFlagDefinition)
!4 = !DILocalVariable(name: "p", scope: !3)
!5 = !DILocation(line: 1, scope: !3)
!6 = !DILabel(name: "l", scope: !3, file: !1, line: 1)`
}

func named() (probes []Probe) {
	const table = "@t = global [2 x i32] zeroinitializer\n"
	for name, module := range map[string]string{
		construct.Ptr:                "@g = global ptr null",
		construct.PtrAfterTyped:      "@g = global i8* null\n@h = global ptr null",
		construct.WrongPointee:       body("%r = load float, i32* %p"),
		construct.WrongCallType:      "define void @f() {\n  call void @f(i32 1)\n  ret void\n}",
		construct.TargetType:         `declare void @f(target("a"))`,
		construct.TargetTypeLanes:    `declare void @f(<2 x target("llvm.test.vectorelement")>)`,
		construct.ByteType:           "@g = global b8 1",
		construct.HugeInteger:        "declare void @f(i8388609)",
		construct.RecursiveType:      "%t = type { %t }",
		construct.ScalableMember:     "declare void @f([2 x <vscale x 1 x i32>])",
		construct.ScalableStructSize: body("%r = alloca { <vscale x 1 x i32>, <vscale x 1 x i32> }"),
		construct.NamedAddrSpace:     `@g = addrspace("G") global i8 0`,
		construct.BlockComment:       "/* comment */",
		construct.ZeroAlignment:      "@g = global i8 0, align 0",

		construct.Splat:          "@g = global <2 x i8> splat (i8 1)",
		construct.OwnBitsFloat:   "@g = global float f0x3F800000",
		construct.HexFloat:       "@g = global float 0x1.8p1",
		construct.NamedFloat:     "@g = global float +inf",
		construct.RoundedDecimal: "@g = global float 0.1",
		construct.WideDecimal:    "@g = global fp128 1.5",
		construct.HugeDecimal:    "@g = global double 1.0e400",
		construct.InRangeIndex:   table + "@g = global i32* getelementptr ([2 x i32], [2 x i32]* @t, i32 0, inrange i32 1)",
		construct.InRangeBounds:  table + "@g = global i32* getelementptr inrange(0, 4) ([2 x i32], [2 x i32]* @t, i32 0, i32 1)",

		construct.LocalGap:            body("%5 = add i32 %i, 1"),
		construct.GlobalGap:           "@5 = global i8 0",
		construct.UntypedAlias:        "@g = global i8 0\n@a = alias i8* @g",
		construct.ShortConstructor:    "@llvm.global_ctors = appending global [1 x { i32, void ()* }] zeroinitializer",
		construct.UndeclaredIntrinsic: body("call void @llvm.donothing()"),
		construct.ModuleAsmOptions:    `module asm(target_cpu: "x86-64") "nop"`,
		construct.ModuleAsmLines:      `module asm "nop" "nop"`,

		construct.EmptyPhi:           body("ret void\nunused:\n  %r = phi i32"),
		construct.AtomicVectorAccess: body("%r = load atomic <2 x i32>, <2 x i32>* null monotonic, align 8"),
		construct.AtomicFloatVector:  body("%r = atomicrmw fadd <2 x float>* null, <2 x float> undef monotonic"),
		construct.AtomicIntVector:    body("%r = atomicrmw add <2 x i32>* null, <2 x i32> undef monotonic"),
		construct.AtomicPointerSwap:  body("%r = atomicrmw xchg i32** null, i32* %p monotonic"),
		construct.PackedLaneAddress:  body("%r = getelementptr <2 x i1>, <2 x i1>* null, i32 0, i32 %i"),
		construct.UntypedAsmOperand:  body(`call void asm "", "*m"(i32* %p)`),
		construct.LabelConstraint:    body("callbr void asm \"\", \"!i\"() to label %a [label %b]\na:\n  ret void\nb:"),
		construct.UnlistedAsmLabel:   body("callbr void asm \"\", \"i\"(i8* blockaddress(@f, %b)) to label %a [label %b]\na:\n  ret void\nb:"),

		construct.ResultElementType: "declare i8* @g()\n" + body("%r = call elementtype(i32) i8* @g()"),
		construct.MinimumFlag:       "!llvm.module.flags = !{!0}\n!0 = !{i32 8, !\"a\", i32 1}",

		construct.LaneAlignedVectors: layout("ve"),
		construct.PointerTraits:      layout("pu1:64:64"),
		construct.NamedLayoutSpace:   layout("p1(global):64:64"),
		construct.OveralignedByte:    layout("i8:32"),

		"#dbg_value":         debugRecord("#dbg_value(i32* %p, !4, !DIExpression(), !5)"),
		"#dbg_declare":       debugRecord("#dbg_declare(i32* %p, !4, !DIExpression(), !5)"),
		"#dbg_declare_value": debugRecord("#dbg_declare_value(i32* %p, !4, !DIExpression(), !5)"),
		"#dbg_label":         debugRecord("#dbg_label(!6, !5)"),
		"#dbg_assign":        debugRecord("#dbg_assign(i32 0, !4, !DIExpression(), !7, i32* %p, !DIExpression(), !5)") + "\n!7 = distinct !DIAssignID()",

		"x86_mmx":                  "declare void @f(x86_mmx)",
		"ptrtoaddr":                body("%r = ptrtoaddr i32* %p to i64"),
		"ptrauth":                  "@g = global i8* ptrauth (i8* @h, i32 0)\n@h = global i8 0",
		"no_cfi":                   "declare void @f()\n@g = global void ()* no_cfi @f",
		"singlethread":             body("fence singlethread seq_cst"),
		"noduplicates":             "$c = comdat noduplicates",
		"deplibs":                  `deplibs = ["a"]`,
		"prefalign":                "declare void @f() prefalign(16)",
		"code_model":               `@g = global i8 0, code_model "small"`,
		"no_sanitize_address":      "@g = global i8 0, no_sanitize_address",
		"no_sanitize_hwaddress":    "@g = global i8 0, no_sanitize_hwaddress",
		"sanitize_address_dyninit": "@g = global i8 0, sanitize_address_dyninit",
		"uselistorder_bb":          body("br label %a\na:\n  br i1 true, label %a, label %b\nb:") + "\nuselistorder_bb @f, %a, { 1, 0 }",

		construct.InMemory("dx"):    body(`%r = alloca target("dx.RawBuffer", i8, 0, 0)`),
		construct.InMemory("spirv"): body(`%r = alloca target("spirv.Event")`),

		construct.WithArgument("uwtable"):         "declare void @f() uwtable(sync)",
		construct.WithArgument("dead_on_return"):  "declare void @f(i8* dead_on_return(1))",
		construct.WithoutType("byval"):            "declare void @f(i8* byval)",
		construct.WithoutType("sret"):             "declare void @f(i8* sret)",
		construct.WithoutType("inalloca"):         "declare void @f(i8* inalloca)",
		construct.Field("errnomem:", "memory"):    "declare void @f() memory(errnomem: read)",
		construct.Field("target_mem:", "memory"):  "declare void @f() memory(target_mem: read)",
		construct.Field("target_mem0:", "memory"): "declare void @f() memory(target_mem0: read)",
		construct.Field("target_mem1:", "memory"): "declare void @f() memory(target_mem1: read)",
	} {
		probes = append(probes, Probe{Name: name, Module: module})
	}
	return probes
}
