"""SmolVLM, the optional vision-language model that takes a second look."""
