"""Who may reach the server, and under which names."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address
from urllib.parse import urlsplit

from kitgen.model import Message, UsageError

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
_VIRTUAL = re.compile(r"virtual|vmware|hyper-v|vethernet|wsl|docker|^br-|^veth|^virbr|vpn|tap|tun", re.IGNORECASE)
_USUAL_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True)
class Reach:
    address: str = LOOPBACK  # to listen on
    nearby: tuple[str, ...] = ()  # this computer's addresses on its networks, the likeliest first
    public: str = ""  # a tunnel's origin

    @classmethod
    def asked(cls, share: bool, public_url: str | None) -> "Reach":
        """A tunnel runs on this computer, so it needs no more than loopback."""
        public = "" if public_url is None else _origin(public_url)
        return cls(EVERYWHERE, own_addresses(), public) if share else cls(public=public)

    @property
    def shared(self) -> bool:
        return bool(self.public or self.nearby or self.address != LOOPBACK)

    def for_guests(self, port: int) -> list[str]:
        """The best first."""
        origins = [*filter(None, [self.public]), *(f"http://{address}:{port}" for address in self.nearby)]
        return origins or [f"http://{LOOPBACK}:{port}"]

    def origins(self, port: int) -> set[str]:
        """As a browser spells them."""
        names = (LOOPBACK, "localhost", *self.nearby)
        ports = (f":{port}", "") if port == _USUAL_PORTS["http"] else (f":{port}",)
        return {f"http://{name}{ending}" for name in names for ending in ports} | set(filter(None, [self.public]))


def _origin(typed: str) -> str:
    try:
        parts = urlsplit(typed.strip() if "//" in typed else f"https://{typed.strip()}")
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        bare = parts.path in ("", "/") and not (parts.query or parts.fragment or parts.username)
        if bare and parts.scheme in _USUAL_PORTS and re.fullmatch(r"[a-z0-9.-]+", host):
            return f"{parts.scheme}://{host}" + ("" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}")
    except ValueError:
        pass
    raise UsageError(Message.of("table.bad-url", typed=typed))


def own_addresses() -> tuple[str, ...]:
    """Read from the system's adapters: nothing is sent anywhere."""
    import ifaddr

    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), not address.is_private, not one.ip.startswith("192.168."), one.ip)
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
        if isinstance(one.ip, str) and not ((address := IPv4Address(one.ip)).is_loopback or address.is_link_local)
    ]
    return tuple(dict.fromkeys(ranked[-1] for ranked in sorted(found)))
