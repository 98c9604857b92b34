"""The steering audit: yes/no decisions, the axis, the sweep and its controls."""
