"""Hashes, signs and verifies bytes. It knows nothing of audits."""
