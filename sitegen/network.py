"""This computer's addresses on the room's network."""

from ipaddress import ip_address

import ifaddr

_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tailscale", "wg", "hyper-v", "virtual")


def room_addresses(listening_on: str) -> list[str]:
    """Those that a phone can reach, the likeliest first: a home router's range, on a real adapter."""
    listened = ip_address(listening_on)
    if not listened.is_unspecified:
        return [] if listened.is_loopback else [listening_on]
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), not each.ip.startswith("192.168."), each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str) and not (ip_address(each.ip).is_loopback or ip_address(each.ip).is_link_local)
    ]
    return [address for *_, address in sorted(found)]
