"""Why the system would not write a file, as a finding."""

import errno
from pathlib import Path

from kitgen.files.workspace import shown
from kitgen.model import GameError, Message, Place, error

_FULL = (errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", errno.ENOSPC))
_REASONS = {
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), "hint.read-only"),
    **dict.fromkeys((errno.EEXIST, errno.ENOTDIR, errno.EISDIR), "hint.name-taken"),
    errno.ENAMETOOLONG: "hint.name-too-long",
}


def is_disk_full(fault: OSError) -> bool:
    return fault.errno in _FULL


def explained(fault: OSError, path: Path) -> GameError:
    if is_disk_full(fault):
        return GameError(error("disk-full", Place(shown(path))))
    reason = Message.of(_REASONS.get(fault.errno or 0, "hint.system-says"), said=fault.strerror or str(fault))
    return GameError(error("cannot-write", Place(shown(path)), reason=reason))
