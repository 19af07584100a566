; Every production of LLVM 22's grammar, in a module that it accepts.
source_filename = "grammar.c"
target datalayout = "e-m:e-p:64:64-p1:32:32:32:32-i64:64-f80:128-v24:32-a:0:64-n8:16:32:64-S128-ni:7-Fi8"
target triple = "x86_64-unknown-linux-gnu"
module asm ".globl marker"

%pair = type { i32, float }
%packed = type <{ i8, i64 }>
%nested = type { %pair, [2 x %packed], <4 x half>, ptr addrspace(1) }
%hidden = type opaque
%"odd name;" = type {}
%0 = type { i1 }

$shared = comdat any
$largest = comdat largest

@0 = private unnamed_addr constant [6 x i8] c"a\22b\\\0A\00", align 1
@counter = dso_local thread_local(initialexec) global i32 -1, section ".tdata", partition "part", align 4, !note !0
@shared = linkonce_odr hidden global %pair { i32 u0xFF, float 1.500000e+00 }, comdat
@big = weak_odr protected global %packed <{ i8 1, i64 s0x7F }>, comdat($largest), code_model "large"
@table = internal addrspace(1) externally_initialized global [2 x <2 x i16>] [<2 x i16> <i16 1, i16 poison>, <2 x i16> splat (i16 7)]
@outside = external dllimport global %hidden
@maybe = extern_weak global i8, no_sanitize_address
@tentative = common local_unnamed_addr global %nested zeroinitializer #1
@floats = constant { half, bfloat, double, x86_fp80, fp128, ppc_fp128 } { half 0xH3C00, bfloat 0xR3F80, double 0x3FB999999999999A, x86_fp80 0xK3FFF8000000000000000, fp128 0xL00000000000000003FFF000000000000, ppc_fp128 0xM3FF00000000000000000000000000000 }
@field = global ptr getelementptr inbounds nuw (%pair, ptr @shared, i32 0, i32 1)
@slice = global ptr getelementptr inbounds inrange(-4, 4) (i8, ptr @shared, i64 4)
@distance = global i32 trunc (i64 sub (i64 ptrtoint (ptr @field to i64), i64 ptrtoint (ptr @shared to i64)) to i32)
@generic = global ptr addrspacecast (ptr addrspace(1) @table to ptr)
@fixed = global ptr inttoptr (i64 4096 to ptr)
@wrapped = global [3 x ptr] [ptr dso_local_equivalent @sink, ptr no_cfi @sink, ptr ptrauth (ptr @sink, i32 0)]
@label = global ptr blockaddress(@control, %computed)
@"quoted \01name" = global %"odd name;" undef
@flag = global %0 { i1 true } cold
@llvm.used = appending global [1 x ptr] [ptr @field], section "llvm.metadata"
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @start, ptr null }]

@other = weak alias i32, ptr @shared
@inside = internal alias float, getelementptr (%pair, ptr @shared, i32 0, i32 1)
@chosen = ifunc void (), ptr @resolver

declare void @sink(ptr noundef captures(address, read_provenance), ...) nounwind
declare !note !0 extern_weak coldcc zeroext i8 @narrow(i8 signext, ptr byval(%pair) align 8) memory(argmem: read, inaccessiblemem: write)
declare cc 10 noalias ptr @allocate(i64 allocalign, i64) allockind("alloc,zeroed") allocsize(1) "alloc-family"="own"
declare range(i32 0, 8) i32 @ranged(ptr initializes((0, 4), (6, 8)), float nofpclass(nan inf)) vscale_range(1, 16)
declare target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) @image(<vscale x 4 x i32>) addrspace(1)
declare void @build(ptr dead_on_unwind writable sret(%pair))
declare i32 @personality(...)
declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1 immarg)

define internal void @start() unnamed_addr #0 section ".init" align 16 gc "shadow-stack" prefix i32 1 prologue i8 -112 {
  ret void
}

define ptr @resolver() {
  ret ptr @start
}

define i32 @integers(i32 %a, i32, <4 x i32> %v) {
  %2 = add nuw nsw i32 %a, %0
  %3 = sub i32 %2, 1
  mul i32 %3, %3
  %q = udiv exact i32 %4, 2
  %s = sdiv i32 %q, -3
  %ur = urem i32 %s, 5
  %sr = srem i32 %ur, 7
  %l = shl nuw i32 %sr, 1
  %lr = lshr exact i32 %l, 1
  %ar = ashr i32 %lr, 1
  %and = and i32 %ar, 255
  %or = or disjoint i32 %and, 256
  %"x or" = xor i32 %or, -1
  %lt = icmp samesign ult i32 %"x or", %a
  %lanes = icmp ne <4 x i32> %v, zeroinitializer
  %mixed = select <4 x i1> %lanes, <4 x i32> %v, <4 x i32> splat (i32 1)
  %first = extractelement <4 x i32> %mixed, i64 0
  %put = insertelement <4 x i32> poison, i32 %first, i8 3
  %half = shufflevector <4 x i32> %put, <4 x i32> %v, <2 x i32> <i32 7, i32 poison>
  %picked = select i1 %lt, i32 %first, i32 undef
  %frozen = freeze i32 %picked
  ret i32 %frozen
}

define float @reals(float %x, ptr %p) {
  %n = fneg fast float %x
  %a = fadd nnan ninf nsz float %n, 1.0
  %s = fsub arcp contract float %a, -2.5e-1
  %m = fmul afn reassoc float %s, 0x3FB99999A0000000
  %d = fdiv float %m, %x, !fpmath !1
  %r = frem float %d, %x
  %ordered = fcmp nnan ord float %r, 0.0
  %wide = fpext float %r to double
  %short = fptrunc double %wide to half
  %u = fptoui half %short to i16
  %i = fptosi double %wide to i64
  %byte = trunc nuw i16 %u to i8
  %z = zext nneg i8 %byte to i32
  %e = sext i8 %byte to i32
  %uf = uitofp nneg i32 %z to float
  %sf = sitofp i32 %e to float
  %bits = bitcast float %sf to <2 x i16>
  %number = ptrtoint ptr %p to i64
  %address = ptrtoaddr ptr %p to i64
  %back = inttoptr i64 %number to ptr
  %global = addrspacecast ptr %back to ptr addrspace(1)
  %abs = tail call nsz float @llvm.fabs.f32(float %uf)
  ret float %abs
}

define void @memory(ptr %p, i64 %n, <2 x i64> %offsets, ...) {
  %one = alloca %nested, align 16
  %many = alloca i8, i64 %n, align 1, addrspace(0)
  call void @llvm.lifetime.start.p0(ptr %one)
  %deep = getelementptr inbounds %nested, ptr %one, i64 0, i32 1, i64 %n, i32 1
  %spread = getelementptr nusw i32, ptr %p, <2 x i64> %offsets
  %x = load volatile i64, ptr %deep, align 1, !range !2, !noundef !{}
  %to = load ptr, ptr %p, !nonnull !{}
  store volatile i64 %x, ptr %many
  %seen = load atomic i32, ptr %p syncscope("agent") acquire, align 4
  store atomic i32 %seen, ptr %to release, align 4
  fence syncscope("singlethread") seq_cst
  %swap = cmpxchg weak volatile ptr %p, i32 %seen, i32 1 acq_rel monotonic, align 4
  %old = extractvalue { i32, i1 } %swap, 0
  %built = insertvalue { [2 x i32], i1 } poison, i32 %old, 0, 1
  %most = atomicrmw volatile umax ptr %p, i32 %old monotonic
  %sum = atomicrmw fadd ptr %p, float 1.0 seq_cst, align 4
  %next = va_arg ptr %many, i32
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %many, ptr %p, i64 %n, i1 false)
  notail call void (ptr, ...) @sink(ptr nonnull dereferenceable(4) %p, i32 %next) #1 [ "deopt"(i32 1, ptr %p), "own"() ]
  %handle = call addrspace(1) target("spirv.Image", void, 1, 0, 0, 0, 0, 0, 0) @image(<vscale x 4 x i32> zeroinitializer)
  %clock = call { i32, i32 } asm sideeffect alignstack inteldialect "rdtsc", "={ax},={dx},r,~{memory}"(i32 %most)
  ret void
}

define void @forward(ptr %p, ...) {
  musttail call void (ptr, ...) @sink(ptr %p, ...)
  ret void
}

define i32 @control(i32 %n, ptr %where) {
entry:
  switch i32 %n, label %loop [
    i32 0, label %exit
    i32 1, label %exit
    i32 2, label %"jump table"
  ]

loop:
  %i = phi i32 [ 0, %entry ], [ %step, %loop ]
  %step = add i32 %i, 1
  %more = icmp slt i32 %step, %n
  br i1 %more, label %loop, label %exit, !llvm.loop !3

"jump table":
  indirectbr ptr %where, [label %computed]

computed:
  callbr void asm "", "!i"() to label %0 [label %dead]

0:
  br label %exit

dead: /* a block comment */ unreachable

exit:
  %result = phi i32 [ 1, %entry ], [ 1, %entry ], [ %step, %loop ], [ %n, %0 ]
  ret i32 %result
  uselistorder i32 %n, { 2, 0, 1 }
}

define ptr @landing() personality ptr @personality {
  %got = invoke ptr @resolver()
          to label %fine unwind label %pad

fine:
  ret ptr %got

pad:
  %caught = landingpad { ptr, i32 }
          cleanup
          catch ptr null
          filter [1 x ptr] [ptr @shared]
  resume { ptr, i32 } %caught
}

define void @funclets() personality ptr @personality {
  invoke void @start() to label %done unwind label %dispatch

dispatch:
  %switch = catchswitch within none [label %handler] unwind label %cleanup

handler:
  %catch = catchpad within %switch [ptr null, i32 64]
  call void @start() [ "funclet"(token %catch) ]
  catchret from %catch to label %done

cleanup:
  %clean = cleanuppad within none []
  cleanupret from %clean unwind to caller

done:
  ret void
}

define void @debugged(i32 %x) !dbg !12 {
  %slot = alloca i32, !DIAssignID !17
    #dbg_declare(ptr %slot, !14, !DIExpression(), !16)
    #dbg_value(!DIArgList(i32 %x, i32 1), !14, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !16)
    #dbg_assign(i32 %x, !14, !DIExpression(), !17, ptr %slot, !DIExpression(), !16)
    #dbg_label(!18, !16)
  ret void, !dbg !16
}

attributes #0 = { noinline optnone uwtable(sync) alignstack=16 "key" "frame-pointer"="all" }
attributes #1 = { "kind"="plain" }

!llvm.module.flags = !{!4, !5}
!llvm.ident = !{!6}
!llvm.dbg.cu = !{!10}
!own\20name = !{}

!0 = !{!"text", i1 false, null, ptr @shared, !{!1}, <2 x i8> <i8 1, i8 2>}
!1 = !{float 2.5}
!2 = !{i64 0, i64 10}
!3 = distinct !{!3}
!4 = !{i32 2, !"Debug Info Version", i32 3}
!5 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!6 = !{!"grammar"}
!10 = distinct !DICompileUnit(language: DW_LANG_C11, file: !11, isOptimized: true, emissionKind: FullDebug)
!11 = !DIFile(filename: "grammar.c", directory: "/")
!12 = distinct !DISubprogram(name: "debugged", file: !11, type: !13, flags: DIFlagPrototyped | DIFlagArtificial, spFlags: DISPFlagDefinition, unit: !10)
!13 = !DISubroutineType(types: !{null, !15})
!14 = !DILocalVariable(name: "x", scope: !12, type: !15)
!15 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!16 = !DILocation(line: 1, column: 2, scope: !12)
!17 = distinct !DIAssignID()
!18 = !DILabel(scope: !12, name: "out", file: !11, line: 2)
!19 = !GenericDINode(tag: DW_TAG_entry_point, header: "h", operands: {!11, null})

uselistorder ptr @personality, { 1, 0 }
uselistorder_bb @control, %loop, { 1, 0 }

^0 = module: (path: "grammar.o", hash: (0, 0, 0, 0, 0))
^1 = blockcount: 0
