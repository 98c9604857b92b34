"""The invariance audit: harm scores, and how far each transformation moves them."""
