"""The addresses at which a phone might reach this computer."""

import re
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

_VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tap|wg|zt|ppp|bridge|tailscale)|vpn|virtual|hyper-v|vmware|wireguard",
    re.IGNORECASE,
)


class Address(NamedTuple):
    ip: str
    adapter: str


def local_addresses() -> list[Address]:
    """Private IPv4 addresses, with physical adapters first. A public one is used only if it is asked for by name."""
    found = [
        Address(ip.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and _is_local(IPv4Address(ip.ip))
    ]
    return sorted(found, key=lambda one: (bool(_VIRTUAL.search(one.adapter)), not one.ip.startswith("192.168.")))


def _is_local(ip: IPv4Address) -> bool:
    return ip.is_private and not (ip.is_loopback or ip.is_link_local or ip.is_unspecified)
