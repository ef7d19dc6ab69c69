// RUN: py-opt %s -split-input-file -verify-diagnostics

// expected-error @below {{attribute 'bufferization.shiny' not supported as a region arg attribute by the bufferization dialect}}
func.func private @f(tensor<2xf32> {bufferization.shiny})
