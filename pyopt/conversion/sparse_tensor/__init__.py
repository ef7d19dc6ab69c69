"""The two back ends of the sparse compiler: direct code generation, and calls to the runtime library."""
