"""The verifiers of the memref ops."""
