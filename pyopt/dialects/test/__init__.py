"""The test dialect, which accepts any op in generic form."""
