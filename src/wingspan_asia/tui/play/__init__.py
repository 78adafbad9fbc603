"""Between the engine and the panes: who is looking, what they can pick, and what each pick would do."""
