"""The dlti dialect: attributes that describe data layouts and targets."""
