; rules: verify/linkage

$c = comdat any
@fine = common global { i32, float } { i32 0, float 0.0 }

@hidden = internal hidden global i32 0 ; want verify/linkage

declare internal void @declared() ; want verify/linkage

define extern_weak void @defined() { ; want verify/linkage
  ret void
}

@common = common global i32 1 ; want verify/linkage

@appending = appending global i32 0 ; want verify/linkage

@member = external global i32, comdat($c) ; want verify/linkage

@imported = dllimport global i32 0 ; want verify/linkage

define void @llvm.own() { ; want verify/linkage
  ret void
}
