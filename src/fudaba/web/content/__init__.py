"""What the pages show, worked out apart from any request. Much of it runs in worker processes."""
