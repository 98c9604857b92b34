"""Signed audits of whether a language model's moral judgments change with wording and prompting.

The public interface is the command line, the spec and the bundle. The modules are internal.
"""
