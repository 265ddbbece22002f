"""What a user asks for: look, edit, ask, listen, watch and audit."""
