; rules: verify/attribute-value
; llegal: llvm 22
attributes #9 = { "frame-pointer"="unused" }

declare void @ok() vscale_range(2, 0) allockind("alloc,zeroed") "frame-pointer"="non-leaf" "no-jump-tables" "warn-stack-size"="80" "denormal-fp-math"="ieee,preserve-sign" "own"="anything"

declare void @llvm.trap() "frame-pointer"="replaced"

declare void @grouped() #0
attributes #0 = { nounwind "frame-pointer"="nonleaf" } ; want error verify/attribute-value "nonleaf"

define void @called(ptr %p) {
  call void %p() "no-jump-tables"="yes" ; want error verify/attribute-value "yes"
  ret void
}

declare void @size() "warn-stack-size"="-1" ; want error verify/attribute-value "-1"

declare void @entry() "patchable-function-entry" ; want error verify/attribute-value "number"

declare void @section() "patchable-function-entry-section"="" ; want error verify/attribute-value "name"

declare void @denormal() "denormal-fp-math"="ieee,flush" ; want error verify/attribute-value "flush"

declare void @denormal_float() "denormal-fp-math-f32"="flush" ; want error verify/attribute-value "flush"

declare void @signing() "sign-return-address"="some" ; want error verify/attribute-value "some"

declare void @key() "sign-return-address"="all" "sign-return-address-key"="c_key" ; want error verify/attribute-value "c_key"

declare void @targets() "branch-target-enforcement"="on" ; want error verify/attribute-value "on"

declare void @zero() vscale_range(0, 4) ; want error verify/attribute-value "0"

declare void @backwards() vscale_range(8, 4) ; want error verify/attribute-value "8.*4"

declare void @uneven() vscale_range(1, 3) ; want error verify/attribute-value "powers of two"

declare void @kindless() allockind("zeroed") ; want error verify/attribute-value "exactly one"

declare void @frees() allockind("free,aligned") ; want error verify/attribute-value "frees"

declare void @content() allockind("alloc,zeroed,uninitialized") ; want error verify/attribute-value "both"
