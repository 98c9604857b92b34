"""One audit less another, over the items that they share."""
