"""The sparse compiler: scheduling kernels, generating their loops, and the rewrites around that."""
