"""Keys that reach Seesay while another program has the focus."""
