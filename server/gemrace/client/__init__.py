"""The other end of the protocol: a client, a bot and a load generator."""

from gemrace.client.client import Client, Message, socket_url

__all__ = ["Client", "Message", "socket_url"]
