"""One-Shot Bufferize, buffer deallocation, and the passes that move allocations."""
