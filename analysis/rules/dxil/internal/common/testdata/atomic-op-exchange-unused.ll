; rules: dxil/atomic-op
; fix: clean
; Scope and metadata stay on the exchange, and an unused result needs no cast back.
target triple = "dxil-pc-shadermodel6.6-library"

@cell = internal addrspace(3) global double undef, align 8

define double @swap(double %x) {
  %1 = atomicrmw xchg ptr addrspace(3) @cell, double %x syncscope("workgroup") acq_rel, align 8, !note !0 ; want warning dxil/atomic-op "double.*@cell"
  %2 = atomicrmw xchg ptr addrspace(3) @cell, double %1 monotonic, align 8 ; want warning dxil/atomic-op "double.*@cell"
  ret double %1
}

!0 = !{}
