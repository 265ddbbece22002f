"""The network that tells tick boxes and radio buttons from letters and icons."""
