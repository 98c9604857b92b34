"""A verdict as pipelines read it: JUnit, Markdown and the terminal's lines."""
