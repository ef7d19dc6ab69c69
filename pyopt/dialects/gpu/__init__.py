"""The gpu dialect: kernels, their launches, and what threads do together."""
