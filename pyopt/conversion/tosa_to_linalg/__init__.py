"""Lower the tosa ops that compute on elements to the linalg dialect."""
