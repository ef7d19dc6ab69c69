"""The quant dialect: quantized types, and casts to and from them."""
