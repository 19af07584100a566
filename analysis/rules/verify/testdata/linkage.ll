; rules: verify/linkage

$c = comdat any
@fine = common global { i32, float } { i32 0, float 0.0 }

@hidden = internal hidden global i32 0 ; want error verify/linkage "@hidden is internal, so it cannot be hidden"

declare internal void @declared() ; want error verify/linkage "@declared is only declared, so it cannot"

define extern_weak void @defined() { ; want error verify/linkage "@defined is defined, so it cannot be extern_weak"
  ret void
}

@common = common global i32 1 ; want error verify/linkage "@common is common, so it must be a zeroed"

@appending = appending global i32 0 ; want error verify/linkage "@appending is appending, so it must be an array"

@member = external global i32, comdat($c) ; want error verify/linkage "@member is defined in another module"

@imported = dllimport global i32 0 ; want error verify/linkage "@imported is defined here, so it cannot"

define void @llvm.own() { ; want error verify/linkage "@llvm.own cannot be defined"
  ret void
}
