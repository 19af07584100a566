; rules: verify/block-address

declare void @declared()
define void @f() {
  br label %exit
exit:
  ret void
}
@fine = global ptr blockaddress(@f, %exit)

@missing = global ptr blockaddress(@f, %other) ; want error verify/block-address "@f has no block %other"

@bodiless = global ptr blockaddress(@declared, %exit) ; want error verify/block-address "@declared is not a function with a body"
