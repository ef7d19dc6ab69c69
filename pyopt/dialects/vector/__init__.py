"""The vector dialect: n-dimensional vectors, their masks and their transfers to and from memory."""
