"""What each template needs to know, computed from the model."""
