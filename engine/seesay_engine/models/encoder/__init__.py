"""SigLIP's two towers, which put pictures and texts in one space."""
