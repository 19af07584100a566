; rules: verify/global-type

declare void @llvm.own(metadata, token, ptr)

@function = external global void () ; want error verify/global-type `a global variable cannot have the type void \(\)`

@scalable = external global <vscale x 1 x i8> ; want error verify/global-type "a global variable cannot have the type <vscale x"

declare void @metadata(metadata) ; want error verify/global-type "only an intrinsic can take metadata"

declare token @token() ; want error verify/global-type "only an intrinsic can return a token"

declare spir_kernel i32 @kernel() ; want error verify/global-type "@kernel is a kernel, so it must return void"

declare fastcc void @variadic(...) ; want error verify/global-type "@variadic is fastcc, so it cannot be variadic"
