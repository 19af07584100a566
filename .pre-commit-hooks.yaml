- id: llegal-check
  name: llegal check
  description: Report what is invalid in LLVM IR, or illegal for DXIL or SPIR-V
  entry: llegal check
  language: golang
  files: \.ll$
- id: llegal-fix
  name: llegal fix
  description: Apply the safe DXIL and SPIR-V legalizations to LLVM IR
  entry: llegal fix
  language: golang
  files: \.ll$
