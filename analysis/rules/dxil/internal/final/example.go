package final

import "strings"

// Final DXIL needs more metadata than an example can be about, so the pages of its rules share these frames.

// shaderExample is a shader of model 6.0 around some code. The metadata starts with the entry, which is !2.
func shaderExample(kind, code, metadata string) string {
	return `target triple = "dxil-ms-dx"

` + code + `
!dx.version = !{!0}
!dx.shaderModel = !{!1}
!dx.entryPoints = !{!2}

!0 = !{i32 1, i32 0}
!1 = !{!"` + kind + `", i32 6, i32 0}
` + metadata
}

const emptyMain = `define void @main() {
  ret void
}
`

// pixelExample is a pixel shader without inputs, outputs or resources.
func pixelExample(code string) string {
	return shaderExample("ps", code, `!2 = !{void ()* @main, !"main", null, null, null}
`)
}

// resourceExample is a pixel shader whose body may use a Texture2D at t0, an RWBuffer at u0 and a sampler at s0.
func resourceExample(body, declarations string) string {
	types := "%dx.types.Handle = type { i8* }\n"
	if strings.Contains(body, "ResRet") {
		types += "%dx.types.ResRet.f32 = type { float, float, float, float, i32 }\n"
	}
	return shaderExample("ps", types+`%Resource = type { i32 }

define void @main() {
`+body+`  ret void
}

declare %dx.types.Handle @dx.op.createHandle(i32, i8, i32, i32, i1)
`+declarations, `!2 = !{void ()* @main, !"main", null, !3, null}
!3 = !{!{!4}, !{!5}, null, !{!6}}
!4 = !{i32 0, %Resource* undef, !"image", i32 0, i32 0, i32 1, i32 2, i32 0, !{i32 0, i32 9}}
!5 = !{i32 0, %Resource* undef, !"out", i32 0, i32 0, i32 1, i32 10, i1 false, i1 false, i1 false, !{i32 0, i32 5}}
!6 = !{i32 0, %Resource* undef, !"linear", i32 0, i32 0, i32 1, i32 0, null}
`)
}

// sampleExample samples the texture of a resourceExample with four coordinates and three offsets.
func sampleExample(coordinatesAndOffsets string) string {
	return resourceExample(`  %image = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 0, i32 0, i32 0, i1 false)
  %linear = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 3, i32 0, i32 0, i1 false)
  %texel = call %dx.types.ResRet.f32 @dx.op.sample.f32(i32 60, %dx.types.Handle %image, %dx.types.Handle %linear, `+
		coordinatesAndOffsets+", float undef)\n",
		"declare %dx.types.ResRet.f32 @dx.op.sample.f32(i32, %dx.types.Handle, %dx.types.Handle, "+
			"float, float, float, float, i32, i32, i32, float)\n")
}

// storeExample stores through a handle of a class, in a resourceExample.
func storeExample(class, handle, valuesAndMask string) string {
	return resourceExample("  %h = call %dx.types.Handle @dx.op.createHandle(i32 57, i8 "+class+`, i32 0, i32 0, i1 false)
  call void @dx.op.bufferStore.i32(i32 69, %dx.types.Handle `+handle+", i32 0, i32 undef, "+valuesAndMask+")\n",
		"declare void @dx.op.bufferStore.i32(i32, %dx.types.Handle, i32, i32, i32, i32, i32, i32, i8)\n")
}
