- id: py-opt-golden
  name: compare IR with golden files
  description: Run py-opt on .mlir files. Give the passes and --golden=DIR as args, and exclude DIR.
  entry: py-opt
  args: [--golden=golden]
  exclude: ^golden/
  language: python
  files: \.mlir$
  require_serial: true
- id: py-update-checks
  name: check that CHECK lines are current
  description: Report lit tests whose CHECK lines differ from those that py-update-checks generates.
  entry: py-update-checks --check
  language: python
  files: \.mlir$
  require_serial: true
