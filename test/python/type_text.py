"""The text of shaped types, for generated programs."""


def format_shaped_type(shape, element="i32", container="tensor"):
    return f"{container}<{''.join(f'{size}x' for size in shape)}{element}>"
