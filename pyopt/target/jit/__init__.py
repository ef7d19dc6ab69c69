"""Native execution. LLVM IR is compiled and run in a child process, which `process.py` controls."""
