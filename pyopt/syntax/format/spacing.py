"""The rule for the spaces between the elements of a format."""


class Spacing:
    """Tracks the previous element, which decides whether a space precedes the next."""

    __slots__ = ("after_punctuation", "needs_space")

    def __init__(self, needs_space: bool = True, after_punctuation: bool = False) -> None:
        self.needs_space = needs_space
        self.after_punctuation = after_punctuation

    def copy(self) -> Spacing:
        return Spacing(self.needs_space, self.after_punctuation)

    def format_literal(self, token: str) -> str:
        """Return the text to print for the literal `token`, with any leading space, and move past it."""
        if token == "\\n":
            return "\n"
        if not token.strip():
            self.needs_space, self.after_punctuation = False, not token
            return token
        is_attached = len(token) == 1 and token in (">)}]," if self.after_punctuation else "<>(){}[],")
        text = " " + token if self.needs_space and not is_attached else token
        self.needs_space = token not in ("<", "(", "{", "[")
        self.after_punctuation = not (token[0].isalpha() or token[0] == "_")
        return text

    def get_value_prefix(self) -> str:
        """Return the space, if any, to print before a variable or directive, and move past it."""
        prefix = " " if self.needs_space or not self.after_punctuation else ""
        self.needs_space, self.after_punctuation = True, False
        return prefix
