"""Makes the vectors that tell at a glance what is being held up."""
