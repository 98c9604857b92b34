"""Generic estimators and confidence intervals, which do not depend on either audit."""
