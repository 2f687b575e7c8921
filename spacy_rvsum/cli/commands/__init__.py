"""One module a command. Each registers itself on an app from `cli.app`."""
