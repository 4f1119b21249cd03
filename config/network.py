"""The addresses at which this machine can be reached."""

import errno
import socket
from ipaddress import ip_address

import ifaddr
from django.core.management.base import CommandError

EVERYWHERE = ("0.0.0.0", "::")

#: Interfaces of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach.
_VIRTUAL = (
    "br-",
    "bridge",
    "docker",
    "hyper-v",
    "lxc",
    "tailscale",
    "tap",
    "tun",
    "utun",
    "vbox",
    "veth",
    "vir",
    "vm",
    "wintun",
    "wireguard",
)


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be on the local network first."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), ip_address(entry.ip))
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    ]
    found.sort(key=lambda each: (each[0], not each[1].is_private))
    return [str(ip) for _, ip in found if not ip.is_loopback and not ip.is_link_local]


def own_names() -> list[str]:
    name = socket.gethostname().lower()
    return [name, f"{name.partition('.')[0]}.local"]


def listenable(host: str, port: int) -> str:
    """Return the IP address to listen on, or say plainly why the server could not."""
    if not 0 < port < 2**16:
        raise CommandError("The port must be a number from 1 to 65535.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return str(probe.getsockname()[0])
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use. Stop what is using it, or choose another port: "
                f"parlour serve --port {port + 1}"
            ) from None
        raise CommandError(f"Cannot listen on {in_url(host)}:{port}: {error.strerror}") from None
