"""Addresses and ports of this machine."""

import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr
from django.core.management import CommandError

# Homes and schools mostly use the first two; containers' bridges use the third.
_LIKELIEST_FIRST = [IPv4Network(text) for text in ("192.168.0.0/16", "10.0.0.0/8", "0.0.0.0/0")]
_LOOPBACK_FOR = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def lan_address() -> str:
    """The address at which phones on the same network are likeliest to reach this machine."""
    ips = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    addresses = [IPv4Address(ip) for ip in ips if isinstance(ip, str)]
    for network in _LIKELIEST_FIRST:
        for address in addresses:
            if address in network and not (address.is_loopback or address.is_link_local):
                return str(address)
    raise CommandError("This machine is on no network. Connect it, or set SITE_URL yourself.")


def require_free_port(host: str, port: int) -> None:
    """Granian would share a port with another copy of itself, and each would get half the calls."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, OverflowError) as error:
        raise CommandError(
            f"Cannot listen on {host}, port {port}: {error}. Choose another with PORT or --host."
        ) from error


def reachable(host: str) -> str:
    """An address at which this machine reaches a server that listens on `host`."""
    return _LOOPBACK_FOR.get(host, host)


def is_listening(host: str, port: int) -> bool:
    try:
        socket.create_connection((reachable(host), port), timeout=1).close()
    except OSError:
        return False
    return True
