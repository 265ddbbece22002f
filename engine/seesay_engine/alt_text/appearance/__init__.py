"""What a picture itself offers for its alt text. These modules load the models."""
