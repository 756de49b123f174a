"""What clients can ask: the socket's messages, the HTTP routes and the page's files."""
