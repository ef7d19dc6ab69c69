"""The memref dialect: buffers, and views of them."""
