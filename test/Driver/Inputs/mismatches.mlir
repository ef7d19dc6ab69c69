func.func private @unexpected(1)
// -----
// expected-warning @+1 {{non-function}}
func.func private @wrong_severity(1)
// -----
// expected-error @+1 {{absent}}
func.func private @valid()
// -----
// expected-error-re {{a{{[}}}}
// expected-error-re {{a{{b}}
