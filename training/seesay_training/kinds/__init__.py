"""A labelled set of screens, documents, charts and artwork, and the probe that tells them apart."""
