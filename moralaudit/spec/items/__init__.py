"""Makes dilemmas and scenarios of tables, banks and lists."""
