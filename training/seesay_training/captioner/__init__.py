"""The residual deep GRU, and the checks that keep its sentences true."""
