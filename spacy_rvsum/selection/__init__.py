"""Which sentences go into a summary: one module a method, and the budgets."""
