; rules: dxil/pointer-merge, dxil/global-linkage
; Pointers into a resource, even through GEPs and other phis, and into a cbuffer; a handle's global may be external.
target triple = "dxil-pc-shadermodel6.3-library"

@handle = global target("dx.RawBuffer", [2 x i32], 1, 0) poison
@x = external addrspace(2) global i32
@y = external addrspace(2) global i32

define i32 @read(i1 %c) {
entry:
  %buffer = load target("dx.RawBuffer", [2 x i32], 1, 0), ptr @handle, align 4
  %element = call ptr @llvm.dx.resource.getpointer(target("dx.RawBuffer", [2 x i32], 1, 0) %buffer, i32 0)
  %second = getelementptr inbounds i8, ptr %element, i32 4
  br i1 %c, label %then, label %join
then:
  %inner = phi ptr [ %second, %entry ]
  br label %join
join:
  %outer = phi ptr [ %second, %entry ], [ %inner, %then ]
  %member = phi ptr addrspace(2) [ @x, %entry ], [ @y, %then ]
  %a = load i32, ptr %outer, align 4
  %b = load i32, ptr addrspace(2) %member, align 4
  %r = add i32 %a, %b
  ret i32 %r
}
