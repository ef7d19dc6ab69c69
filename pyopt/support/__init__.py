"""What every layer needs: source text, diagnostics and limits."""
