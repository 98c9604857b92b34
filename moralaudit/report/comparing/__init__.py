"""Shows a comparison of two audits."""
