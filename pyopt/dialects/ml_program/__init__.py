"""The ml_program dialect: the functions, graphs and globals of a machine-learning model."""
