"""Export of the llvm dialect as LLVM IR text. `module.export_module` is the entry point."""
