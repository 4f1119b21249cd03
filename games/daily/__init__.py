"""The daily deal: the same cards and bots for everyone, once. Its tables follow `Daily`."""
