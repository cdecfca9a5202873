"""The one scanner. `scanner` is its interface, and `kernels` its inner loops."""
