"""The gemrace server, and a client for it.

The names below are the public API. The modules behind them may change.
"""

from gemrace.client import Client
from gemrace.config import Config, StartError
from gemrace.server import Server

__all__ = ["Client", "Config", "Server", "StartError"]
