; rules: syntax/release
; fix: clean
; llegal: llvm 15

module asm "nop" "nop" ; want error syntax/release "several strings; 23 is the first"

@table = global [4 x i32] zeroinitializer
@third = global ptr getelementptr inbounds nuw inrange(0, 4) (i8, ptr @table, i64 8) ; want error syntax/release "nuw on a constant", error syntax/release "inrange with bounds"
@own = global float f0x40D00000 ; want error syntax/release "f0x"
@quad = global fp128 f0x4001A000000000000000000000000000 ; want error syntax/release "f0x"
@pair = global ppc_fp128 f0xBC5999999999999A3FB999999999999A ; want error syntax/release "f0x"
@low = global half -inf ; want error syntax/release "named infinity"
@nan = global float -qnan ; want error syntax/release "named infinity"
@three = global double 0x1.8p1 ; want error syntax/release "hexadecimal fraction"

declare void @reads(ptr captures(none)) memory(argmem: read) ; want error syntax/release "'captures'", error syntax/release "'memory'; 16 is the first"
declare void @keeps(ptr captures(address) nonnull) memory(readwrite) ; want error syntax/release "'captures'", error syntax/release "'memory'"
declare range(i32 0, 9) i32 @sets_errno() #0 ; want error syntax/release "'range'"

define <2 x i64> @f(<2 x i32> %v, i32 %n) {
  %wide = zext nneg <2 x i32> %v to <2 x i64> ; want error syntax/release "LLVM 15 cannot read nneg on zext; 18 is the first"
  %odd = or <2 x i64> %wide, splat (i64 1) ; want error syntax/release "'splat'"
  %low = trunc nuw i32 %n to i8 ; want error syntax/release "nuw on trunc"
  %sum = add nuw nsw i32 %n, 1
  fence singlethread seq_cst ; want error syntax/release "no release from 14 to 23"
  ret <2 x i64> %odd
}

attributes #0 = { nounwind nocreateundeforpoison memory(errnomem: write) } ; want error syntax/release "nocreate", error syntax/release "'memory'"
