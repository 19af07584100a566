; rules: verify/global-type

declare void @llvm.own(metadata, token, ptr)

@function = external global void () ; want verify/global-type

@scalable = external global <vscale x 1 x i8> ; want verify/global-type

declare void @metadata(metadata) ; want verify/global-type

declare token @token() ; want verify/global-type

declare spir_kernel i32 @kernel() ; want verify/global-type

declare fastcc void @variadic(...) ; want verify/global-type
